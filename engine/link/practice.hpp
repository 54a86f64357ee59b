#pragma once

#include "engine/link/solver.hpp"

namespace lianqi::link {

/// Plays whole games on a settled board, learning from each loss, until one is won or about `nodes` are
/// spent. Gives the longest game, which wins if it is as long as the board has pairs.
Plan practise(const Board& board, std::uint64_t nodes, Random& random, Budget& budget);

} // namespace lianqi::link
