#pragma once

#include "game/app/app.hpp"

namespace lianqi {

/// Opens the window and runs it until the player quits. `start` opens the first screens.
/// Throws Error if there is no display, or if `start` does.
void runWindow(std::optional<Language> language, const std::function<void(App&)>& start);

} // namespace lianqi
