#pragma once

#include "game/cli/command.hpp"

namespace lianqi::junqi {

/// Adds Junqi's own commands, and `show --seat` and `hint --bot`.
void addCommands(cli::Commands& commands);

} // namespace lianqi::junqi
