#pragma once

#include "engine/core/position.hpp"
#include "engine/link/board.hpp"

namespace lianqi::link {

struct Outcome {
    Verdict verdict = Verdict::Unknown;
    /// If it is solved, the matches that clear the board.
    Plan plan;
};

/// Clears a settled board by matches alone, or proves that it cannot be done. Under a budget of nodes the
/// answer is the same on every machine. Memory is bounded.
Outcome solve(const Board& board, Budget& budget);

/// The same, but gives up once it has spent about `nodes` of the budget.
Outcome solveWithin(const Board& board, Budget& budget, std::uint64_t nodes);

/// The nodes that a search is charged for listing a board's `pairs`. A node takes about a microsecond.
inline std::uint64_t listingCost(const Board& board, const std::vector<Pair>& pairs) {
    return 1 + board.tileCount() / 128 + pairs.size() / 16;
}

} // namespace lianqi::link
