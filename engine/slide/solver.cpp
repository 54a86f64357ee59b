#include "engine/slide/solver.hpp"

#include <climits>

#include "engine/search/best_first.hpp"
#include "engine/slide/deepening.hpp"
#include "engine/slide/patterns.hpp"
#include "engine/slide/peeling.hpp"
#include "engine/slide/ranked_space.hpp"
#include "engine/slide/tile_costs.hpp"

namespace lianqi::slide {
namespace {

template <class Estimator>
Plan searchWith(const Board& board, const Estimator& estimator, search::Strategy strategy, Budget& budget) {
    if (board.shape().cells() > maxRankedCells) {
        std::optional<Ways> ways = Deepening(board, estimator, budget).run(INT_MAX);
        return ways ? Plan{Verdict::Solved, std::move(*ways)} : Plan{};
    }
    const RankedSpace space(board.shape(), estimator);
    search::BestFirst search(space, space.stateOf(board), strategy);
    if (search.run(budget) != Verdict::Solved) {
        return {search.verdict()};
    }
    const std::vector<int> moves = search.movesTo(search.current());
    Plan plan{Verdict::Solved, Ways(moves.size()),
              strategy.optimal() || strategy.algorithm == search::Algorithm::BreadthFirst};
    std::ranges::transform(moves, plan.ways.begin(), [](int way) { return static_cast<Way>(way); });
    return plan;
}

/// A shortest solution, if it is short and has few detours. Both stay true after each of its moves, as a
/// limit on nodes would not, so hints never go back and forth between two plans.
std::optional<Ways> shortcut(const Board& board, Budget& budget) {
    constexpr int mostMoves = 44;
    constexpr int mostDetours = 10;
    const TileCosts manhattan = TileCosts::manhattan(board.shape());
    return Deepening(board, manhattan, budget)
        .run(std::min(mostMoves, manhattan.of(board).moves() + mostDetours));
}

} // namespace

Plan solve(const Board& board, Budget& budget) {
    if (!board.solvable()) {
        return {Verdict::Impossible};
    }
    if (!provable(board.shape())) {
        if (std::optional<Ways> ways = shortcut(board, budget)) {
            return {Verdict::Solved, std::move(*ways)};
        }
    }
    Ways opening;
    for (Board rest = board;; rest = peel(rest, opening, budget)) {
        const bool small = rest.shape().cells() <= maxRankedCells;
        if (!small && (!provable(rest.shape()) || budget.exhausted())) {
            continue;
        }
        Budget unlimited;
        Plan plan = solveShortest(rest, small ? unlimited : budget);
        budget.spend(unlimited.spent());
        if (plan.verdict == Verdict::Solved) {
            plan.ways.insert(plan.ways.begin(), opening.begin(), opening.end());
            plan.optimal = rest.shape() == board.shape() || plan.ways.empty();
            return plan;
        }
    }
}

Plan solveShortest(const Board& board, Budget& budget) {
    // The tables take a quarter of a second to build, which an easy board should not wait for.
    if (board.shape().cells() > maxRankedCells && board.solvable()) {
        Budget glance = Budget::ofNodes(20'000);
        Plan plan = solveWith(board, Heuristic::Manhattan, {}, glance);
        budget.spend(glance.spent());
        if (plan.verdict == Verdict::Solved) {
            return plan;
        }
    }
    return solveWith(board, bestHeuristic(board.shape()), {}, budget);
}

Plan solveWith(const Board& board, Heuristic heuristic, search::Strategy strategy, Budget& budget) {
    const Shape shape = board.shape();
    if (strategy != search::Strategy{} && shape.cells() > maxRankedCells) {
        throw Error("--algorithm and --weight are for boards of up to {} cells: larger ones use IDA*"_msg(
            maxRankedCells));
    }
    if (heuristic > bestHeuristic(shape)) {
        throw Error(
            "pattern databases are for boards of up to {} cells: use manhattan"_msg(Patterns::maxPlaces));
    }
    if (!board.solvable()) {
        return {Verdict::Impossible};
    }
    if (heuristic == Heuristic::Patterns) {
        return searchWith(board, Patterns::shared(shape), strategy, budget);
    }
    return searchWith(
        board, heuristic == Heuristic::Misplaced ? TileCosts::misplaced(shape) : TileCosts::manhattan(shape),
        strategy, budget);
}

// Long, thin boards are far harder than a square of as many cells.
bool provable(Shape shape) {
    return shape.cells() <= 12 || shape == Shape{4, 4};
}

Heuristic bestHeuristic(Shape shape) {
    return shape.cells() <= Patterns::maxPlaces ? Heuristic::Patterns : Heuristic::Manhattan;
}

} // namespace lianqi::slide
