#pragma once

#include <optional>

#include "engine/level/setup.hpp"
#include "engine/link/board.hpp"

namespace lianqi::link {

/// What is wrong with the counts of tiles on a board as it is written, and with the number of `kinds` to
/// deal from. For a board to be dealt, the `wallFaults` too.
std::vector<Fault> boardFaults(const Board& board, std::optional<int> kinds);

/// The tiles that walls keep from ever pairing up, however the board is dealt and played.
std::vector<Fault> wallFaults(const Board& board);

} // namespace lianqi::link
