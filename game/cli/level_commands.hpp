#pragma once

#include "game/cli/command.hpp"

namespace lianqi::cli {

/// The commands that work alike for every game: check, show, moves, solve, hint, deal and convert.
Commands levelCommands();

} // namespace lianqi::cli
