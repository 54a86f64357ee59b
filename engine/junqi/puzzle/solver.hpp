#pragma once

#include "engine/core/position.hpp"
#include "engine/junqi/state.hpp"

namespace lianqi::junqi {

struct PuzzleSolution {
    Verdict verdict = Verdict::Unknown;
    std::vector<Move> moves;
    /// False if the budget ran out after a win was found, but before it was proved the shortest.
    bool optimal = true;
};

/// The fewest moves that take every flag of a puzzle. Its tables stay under about 200 MiB.
PuzzleSolution solvePuzzle(const State& state, Budget& budget);

} // namespace lianqi::junqi
