#pragma once

#include "game/app/app.hpp"
#include "game/cli/command.hpp"

namespace lianqi {

/// The commands that open the window.
cli::Commands windowCommands();

/// Runs the window, in the language that the call asks for, with what `start` opens over the home screen.
int runOverHome(const cli::Call& call, const std::function<void(App&)>& start);

} // namespace lianqi
