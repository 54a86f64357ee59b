#pragma once

#include "engine/search/strategy.hpp"
#include "engine/slide/board.hpp"

namespace lianqi::slide {

enum class Heuristic { Misplaced, Manhattan, Patterns };

inline constexpr std::array<std::string_view, 3> heuristicNames{"misplaced", "manhattan", "patterns"};

struct Plan {
    Verdict verdict = Verdict::Unknown;
    Ways ways;
    bool optimal = true;
};

/// A shortest solution for boards up to 4×4 and for larger ones that are nearly solved. Otherwise, or if the
/// budget runs out, a quick one. It never says Unknown.
Plan solve(const Board& board, Budget& budget);

/// A shortest solution, or Unknown if the budget runs out.
Plan solveShortest(const Board& board, Budget& budget);

/// One search, and no falling back: best first up to nine cells, and IDA* beyond. Throws Error if the board
/// is too large for the heuristic or the strategy.
Plan solveWith(const Board& board, Heuristic heuristic, search::Strategy strategy, Budget& budget);

/// Whether `solve` can find a shortest solution for any board of this shape.
bool provable(Shape shape);

/// The strongest one that a board of this shape can use.
Heuristic bestHeuristic(Shape shape);

} // namespace lianqi::slide
