#pragma once

#include <optional>

#include "engine/core/random.hpp"
#include "engine/link/board.hpp"

namespace lianqi::link {

/// Raise this whenever a seed, or free play's options, would give another board than before.
inline constexpr int dealerVersion = 1;

/// A board with every tile dealt, and matches that win it once it has settled.
struct Arrangement {
    Board board;
    Plan plan;
};

/// The number of kinds that gives about four tiles of each.
int defaultKinds(int undealtTiles);

/// Deals the `?` cells of a board that has no faults, settled or not. It counts steps, never time, so a seed
/// gives the same board everywhere. Throws Error if it finds no deal that can be won.
Arrangement dealBoard(const Board& shape, std::optional<int> kinds, Seed seed);

struct Shuffle {
    /// "shuffle:…"
    std::string move;
    /// Wins the board after the move.
    Plan plan;
};

/// Rearranges the kinds on a settled board so that it can be won. Gives nothing if no tiles are left, or if
/// it finds no such arrangement, which only walls can cause.
std::optional<Shuffle> winnableShuffle(const Board& board, Seed seed);

} // namespace lianqi::link
