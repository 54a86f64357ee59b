#pragma once

#include <string>
#include <vector>

#include "engine/level/field.hpp"

namespace lianqi {

/// A board written as rows of text, a character a cell.
using Rows = std::vector<std::string>;

/// Reads a rectangle of `symbols`, without its spaces and in upper case. `legend` tells people what they
/// may type.
Rows readRows(const Field& board, int maxSide, std::string_view symbols, const Message& legend);

/// Rows with spaced cells, under column letters and beside row numbers.
std::string labelledRows(const Rows& rows);

} // namespace lianqi
