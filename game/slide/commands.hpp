#pragma once

#include "game/cli/command.hpp"

namespace lianqi::slide {

/// Gives `solve` its --heuristic and --lines.
void addCommands(cli::Commands& commands);

} // namespace lianqi::slide
