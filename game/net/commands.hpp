#pragma once

#include "game/cli/command.hpp"

namespace lianqi::net {

/// Adds `host` and `join`.
void addCommands(cli::Commands& commands);

} // namespace lianqi::net
