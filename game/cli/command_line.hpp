#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "game/cli/command.hpp"

namespace lianqi::cli {

/// Runs the command that `words` name, or else "play". Returns the exit status.
int runCommandLine(std::vector<std::string> words, const Commands& commands, Rulebook rulebook,
                   std::istream& in, std::ostream& out, std::ostream& err);

} // namespace lianqi::cli
