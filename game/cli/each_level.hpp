#pragma once

#include <functional>
#include <string>

#include "engine/level/level.hpp"
#include "game/cli/command.hpp"

namespace lianqi::cli {

/// The bytes of a file named on the command line, where "-" is standard input.
std::string readInput(const Call& call, const std::string& file);

/// Visits every level that the call names, going into folders. An Error from reading a file or from `visit`
/// is reported, and the rest go on. Returns the exit status.
int forEachLevel(const Call& call, const std::function<void(const std::string& file, const Level&)>& visit);

/// A command's answer about one level, in the two forms that may be asked for.
struct Answer {
    /// Adds the keys for `--json`.
    std::function<void(Json&)> keys;
    /// Text for a person, without a final line break.
    std::function<std::string()> plain;
};

/// Deals each level, plays its moves, and prints what `ask` answers about the position reached.
int answerEach(const Call& call, const std::function<Answer(const Level& asWritten, const History&)>& ask);

/// `--seed`, or else the level's own, or else 1, so that the commands agree with each other.
Seed seedFor(const Call& call, const Level& level);

} // namespace lianqi::cli
