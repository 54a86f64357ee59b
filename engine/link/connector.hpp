#pragma once

#include <optional>
#include <span>

#include "engine/link/board.hpp"

namespace lianqi::link {

/// The line that joins a pair.
struct Connector {
    /// The first tile, the corners, and the second tile; only `turns + 2` of them are used.
    std::array<Cell, 4> cells;
    int turns = 0;

    /// Both ends and the corners between them. A corner may lie in the ring: row or column -1, for example.
    std::span<const Cell> points() const { return std::span(cells).first(turns + 2); }

    /// One of "udlr" for each step.
    std::string path() const;
};

/// The line with the fewest turns, and then steps, between two different cells of the board, if it needs at
/// most two turns. What the two cells hold is not looked at.
std::optional<Connector> connect(const Board& board, const Pair& pair);

/// Every legal match, each once, its cells in reading order.
std::vector<Pair> openPairs(const Board& board);

/// The same, into a vector that is used again and again.
void listOpenPairs(const Board& board, std::vector<Pair>& pairs);

bool hasOpenPair(const Board& board);

} // namespace lianqi::link
