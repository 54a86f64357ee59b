#pragma once

#include "engine/link/solver.hpp"

namespace lianqi::link {

/// Replaces `moves` with the pairs that may be removed from a board.
using ListMoves = void (*)(const Board& board, std::vector<Pair>& moves);

/// Searches a move at a time, keeping the `width` most promising boards, or as many as fit in its memory.
/// It says Impossible only if it never had to drop one. It gives up after about `nodes` of the budget.
Outcome beamSearch(const Board& start, ListMoves listMoves, std::size_t width, Random& random, Budget& budget,
                   std::uint64_t nodes = UINT64_MAX);

/// The width to try after one that was too narrow.
std::size_t widened(std::size_t width);

} // namespace lianqi::link
