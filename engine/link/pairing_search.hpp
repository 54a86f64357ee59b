#pragma once

#include "engine/link/solver.hpp"

namespace lianqi::link {

/// Whether the board has no gravity, and few enough tiles of each kind.
bool suitsPairingSearch(const Board& board);

/// Decides which tiles to pair rather than in what order, within about `nodes` of the budget.
Outcome pairingSearch(const Board& board, std::uint64_t nodes, Random& random, Budget& budget);

} // namespace lianqi::link
