#pragma once

#include "engine/link/solver.hpp"

namespace lianqi::link {

/// Whether the board has no gravity, and few enough tiles of each kind.
bool suitsPairingSearch(const Board& board);

/// Decides which tiles to pair rather than in what order, making at most `choices` choices.
Outcome pairingSearch(const Board& board, std::size_t choices, Random& random, Budget& budget);

} // namespace lianqi::link
