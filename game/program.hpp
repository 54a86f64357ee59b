#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace lianqi {

/// The whole program, given its arguments and streams. Returns the exit status.
int runProgram(std::vector<std::string> arguments, std::istream& in, std::ostream& out, std::ostream& err);

} // namespace lianqi
