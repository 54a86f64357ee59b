#include "engine/slide/solver.hpp"

#include <doctest/doctest.h>

#include "engine/slide/deepening.hpp"
#include "engine/slide/notation.hpp"
#include "engine/slide/patterns.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/slow_search.hpp"

namespace lianqi::slide {
namespace {

bool wins(Board board, const Ways& ways) {
    return std::ranges::all_of(ways, [&](Way way) { return board.move(way); }) && board.solved();
}

Plan planFor(const Board& board) {
    Budget budget;
    return solve(board, budget);
}

Board wandered(Shape shape, int moves, Random& random) {
    Board board(shape);
    for (Way last = Way::Up; moves > 0;) {
        if (const Way way = random.pick(allWays); way != opposite(last) && board.move(way)) {
            last = way;
            --moves;
        }
    }
    return board;
}

TEST_CASE("slide: the known cases") {
    CHECK(planFor(readLine("8 4 3 1 5 x 2 7 6")).ways.size() == 15);
    CHECK(planFor(readLine("8 6 7 2 5 4 3 x 1")).ways.size() == 31);
    CHECK(planFor(readLine("1 2 3 4 5 6 8 7 x")).verdict == Verdict::Impossible);
    CHECK(lettersOf(planFor(readLine("1 2 3 4 5 6 7 8 9 10 11 x 13 14 15 12")).ways) == "d");
    const Plan none = planFor(readLine("1 2 3 4 5 6 7 8 x"));
    CHECK(none.verdict == Verdict::Solved);
    CHECK(none.ways.empty());
}

TEST_CASE("slide: every search of a small board gives the breadth-first distance") {
    for (const Shape shape : {Shape{2, 2}, Shape{3, 2}, Shape{2, 4}, Shape{4, 2}, Shape{3, 3}}) {
        const auto distances = test::slideDistances(shape);
        const Patterns& patterns = Patterns::shared(shape);
        CHECK(std::ranges::all_of(distances, [&](const auto& entry) {
            return patterns.of(test::boardOf(shape, entry.first)).moves() <= entry.second;
        }));
        for (Seed seed = 0; seed < 300; ++seed) {
            const Board board = shuffled(shape, seed);
            const auto shortest = [&](const Ways& ways) {
                return wins(board, ways) && std::ssize(ways) == distances.at(test::textOf(board));
            };
            Budget budget;
            CHECK(shortest(solve(board, budget).ways));
            CHECK(shortest(solveWith(board, Heuristic::Manhattan, {}, budget).ways));
            CHECK(shortest(Deepening(board, patterns, budget).run(100).value()));
            if (seed < 5) {
                CHECK(shortest(solveWith(board, Heuristic::Misplaced, {}, budget).ways));
                CHECK(shortest(solveWith(board, {}, {search::Algorithm::BreadthFirst}, budget).ways));
                CHECK(wins(board, solveWith(board, {}, {search::Algorithm::DepthFirst}, budget).ways));
            }
        }
    }
}

TEST_CASE("slide: a better heuristic expands fewer nodes") {
    std::array<Budget, heuristicNames.size()> budgets;
    for (std::size_t i = 0; i < budgets.size(); ++i) {
        solveWith(readLine("8 6 7 2 5 4 3 x 1"), static_cast<Heuristic>(i), {}, budgets[i]);
    }
    CHECK(budgets[0].spent() > 10 * budgets[1].spent());
    CHECK(budgets[1].spent() > 10 * budgets[2].spent());
}

TEST_CASE("slide: larger boards are solved as shortly as by textbook A*") {
    Random random(4);
    for (const Shape shape : {Shape{4, 4}, Shape{4, 3}, Shape{2, 5}, Shape{5, 5}, Shape{5, 3}}) {
        for (int trial = 0; trial < 20; ++trial) {
            const Board board = wandered(shape, 8 + trial, random);
            const Plan plan = planFor(board);
            CHECK(wins(board, plan.ways));
            CHECK((!plan.optimal || std::ssize(plan.ways) == test::textbookSlide(board)));
            CHECK((plan.optimal || trial > 10));
            if (bestHeuristic(shape) == Heuristic::Patterns && provable(shape)) {
                Budget budget;
                CHECK(solveWith(board, Heuristic::Patterns, {}, budget).ways.size() == plan.ways.size());
            }
        }
    }
}

TEST_CASE("slide: a dealt 15-puzzle takes as many moves as another optimal solver needs") {
    const Board board = shuffled({4, 4}, 1);
    const Plan plan = planFor(board);
    CHECK(wins(board, plan.ways));
    CHECK(plan.ways.size() == 54);
    CHECK(plan.optimal);
}

TEST_CASE("slide: every size gets a solution with no time at all, marked if it may not be the shortest") {
    for (int size = 0; size < 49; ++size) {
        const Board board = shuffled({minSide + size % 7, minSide + size / 7}, size);
        Budget budget = Budget::ofNodes(1);
        const Plan plan = solve(board, budget);
        CHECK(wins(board, plan.ways));
        CHECK((plan.optimal || board.shape().cells() > 9));
        CHECK((!plan.optimal || board.shape().cells() < 16));
    }
}

TEST_CASE("slide: following the first move of each new plan wins") {
    for (const Shape shape : {Shape{4, 3}, Shape{7, 2}, Shape{3, 5}}) {
        Board board = shuffled(shape, 5);
        for (std::size_t left = planFor(board).ways.size(); left > 0 && !board.solved(); --left) {
            board.move(planFor(board).ways.front());
        }
        CHECK(board.solved());
    }
}

TEST_CASE("slide: a chosen search says unknown when its budget is spent, and refuses too large a board") {
    Budget budget = Budget::ofNodes(100);
    CHECK(solveWith(shuffled({5, 5}, 1), Heuristic::Manhattan, {}, budget).verdict == Verdict::Unknown);
    CHECK(test::refusalOf([&] {
              solveWith(Board({5, 5}), Heuristic::Patterns, {}, budget);
          }).starts_with("pattern databases"));
    CHECK(test::refusalOf([&] {
              solveWith(Board({4, 4}), Heuristic::Manhattan, {search::Algorithm::Greedy}, budget);
          }).starts_with("--algorithm"));
}

} // namespace
} // namespace lianqi::slide
