#pragma once

#include <string>
#include <string_view>

#include "engine/core/json_fwd.hpp"

namespace lianqi {

inline constexpr std::size_t maxNesting = 32;

/// Reads JSON as people type it. A byte-order mark and comments are skipped, keys are trimmed and put in
/// lower case, and a key whose value is null is dropped. Throws Error with the place and the likely fix.
Json parseJson(std::string_view text);

/// Whether valid `text` has comments, which writing it again would lose.
bool hasComments(std::string_view text);

/// Writes JSON for people and for diffs: a key a line, and a board row a line.
std::string tidyJson(const Json& value);

/// Writes JSON on one line.
std::string compactJson(const Json& value);

} // namespace lianqi
