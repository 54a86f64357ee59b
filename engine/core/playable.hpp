#pragma once

#include "engine/core/history.hpp"

namespace lianqi {

/// Throws Error if a way to win is longer than a game may be, as one through a huge maze can.
inline void checkPlayable(const Solution& solution) {
    if (solution.moves.size() > maxMoves) {
        throw Error(
            "the way to win takes {} moves, but a game has at most {}"_msg(solution.moves.size(), maxMoves));
    }
}

} // namespace lianqi
