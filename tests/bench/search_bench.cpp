#include <algorithm>

#include <benchmark/benchmark.h>

#include "engine/march/route.hpp"
#include "engine/slide/patterns.hpp"
#include "engine/slide/solver.hpp"
#include "tests/support/slow_search.hpp"

namespace lianqi {
namespace {

/// Each iteration solves the next of 500 deals.
void eachDeal(benchmark::State& state, slide::Shape shape, const auto& solve) {
    std::vector<slide::Board> boards;
    for (Seed seed = 1; seed <= 500; ++seed) {
        boards.push_back(slide::shuffled(shape, seed));
    }
    std::size_t next = 0;
    Budget budget;
    for ([[maybe_unused]] auto _ : state) {
        benchmark::DoNotOptimize(solve(boards[next++ % boards.size()], budget));
    }
    state.counters["nodes"] = {static_cast<double>(budget.spent()), benchmark::Counter::kAvgIterations};
}

void eightPuzzleTextbook(benchmark::State& state) {
    eachDeal(state, {3, 3}, [](const slide::Board& board, Budget&) { return test::textbookSlide(board); });
}

void eightPuzzle(benchmark::State& state) {
    const auto heuristic = static_cast<slide::Heuristic>(state.range(0));
    state.SetLabel(std::string(slide::heuristicNames[state.range(0)]));
    eachDeal(state, {3, 3}, [=](const slide::Board& board, Budget& budget) {
        return slide::solveWith(board, heuristic, {}, budget);
    });
}

void slideBySide(benchmark::State& state) {
    const int side = static_cast<int>(state.range(0));
    slide::Patterns::shared({4, 4});
    eachDeal(state, {side, side}, slide::solve);
}

void fifteenPuzzleTables(benchmark::State& state) {
    for ([[maybe_unused]] auto _ : state) {
        benchmark::DoNotOptimize(slide::Patterns({4, 4}));
    }
}

/// From near one corner of 512×512 to near the other.
Rows longMarch() {
    Random random(1);
    Rows rows = test::noisyMap(512, 512, 10, random);
    for (std::string& row : rows) {
        std::ranges::replace_if(
            row, [](char symbol) { return symbol == 'S' || symbol == 'E'; }, '.');
    }
    rows[21][31] = 'S';
    rows[401][491] = 'E';
    return rows;
}

void marchTextbookDijkstra(benchmark::State& state) {
    const Rows rows = longMarch();
    for ([[maybe_unused]] auto _ : state) {
        benchmark::DoNotOptimize(test::slowMarch(rows, march::Grid::Square8));
    }
}

void marchRoute(benchmark::State& state) {
    const march::Map map(longMarch(), static_cast<march::Grid>(state.range(0)));
    state.SetLabel(std::string(march::gridNames[state.range(0)]));
    for ([[maybe_unused]] auto _ : state) {
        benchmark::DoNotOptimize(march::findRoute(map));
    }
}

BENCHMARK(eightPuzzleTextbook)->Unit(benchmark::kMicrosecond);
BENCHMARK(eightPuzzle)->DenseRange(0, 2)->Unit(benchmark::kMicrosecond);
BENCHMARK(slideBySide)->Arg(4)->Arg(5)->Arg(8)->Unit(benchmark::kMillisecond);
BENCHMARK(fifteenPuzzleTables)->Unit(benchmark::kMillisecond);
BENCHMARK(marchTextbookDijkstra)->Unit(benchmark::kMillisecond);
BENCHMARK(marchRoute)->DenseRange(0, 2)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace lianqi
