#pragma once

#include "game/cli/command.hpp"

namespace lianqi::junqi {

cli::Command oddsCommand();
cli::Command matchCommand();
cli::Command fitCommand();

/// Adds Junqi's own commands, and `show --seat` and `hint --bot`.
void addCommands(cli::Commands& commands);

} // namespace lianqi::junqi
