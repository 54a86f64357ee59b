#include <ctime>

#include <benchmark/benchmark.h>

#include "engine/link/advice.hpp"
#include "engine/link/connector.hpp"
#include "engine/link/dealer.hpp"
#include "engine/link/position.hpp"
#include "engine/link/solver.hpp"
#include "tests/support/link_reference.hpp"
#include "tests/support/link_samples.hpp"

namespace lianqi::link {
namespace {

constexpr int boardCount = 200;

int argument(const benchmark::State& state, int index) {
    return static_cast<int>(state.range(index));
}

struct Sample {
    Board board;
    Rows rows;
    std::vector<Pair> pairs;
};

/// Times `job`, which gives the number of items that it did, on boards of the state's size and fullness.
void onThinnedDeals(benchmark::State& state, auto&& job) {
    std::vector<Sample> samples;
    for (const Board& board :
         sample::thinnedDeals(argument(state, 0), argument(state, 1), argument(state, 2), boardCount)) {
        samples.push_back({board, board.rows(), sample::likePairs(board)});
    }
    double items = 0;
    for ([[maybe_unused]] const auto round : state) {
        for (const Sample& each : samples) {
            items += static_cast<double>(job(each));
        }
    }
    state.counters["each"] = {items, benchmark::Counter::kIsRate | benchmark::Counter::kInvert};
}

void onePair(benchmark::State& state, auto&& find) {
    onThinnedDeals(state, [&](const Sample& each) {
        for (const Pair& pair : each.pairs) {
            benchmark::DoNotOptimize(find(each, pair));
        }
        return each.pairs.size();
    });
}

void linkOnePair(benchmark::State& state) {
    onePair(state, [](const Sample& each, const Pair& pair) { return connect(each.board, pair); });
}

void linkOnePairReference(benchmark::State& state) {
    onePair(state, [](const Sample& each, const Pair& pair) { return reference::joins(each.rows, pair); });
}

void linkAllPairs(benchmark::State& state) {
    std::vector<Pair> pairs;
    onThinnedDeals(state, [&](const Sample& each) {
        listOpenPairs(each.board, pairs);
        return 1;
    });
}

void linkAllPairsReference(benchmark::State& state) {
    onThinnedDeals(state, [](const Sample& each) {
        benchmark::DoNotOptimize(reference::openPairs(each.rows));
        return 1;
    });
}

void linkDeal(benchmark::State& state) {
    const auto gravity = static_cast<Gravity>(argument(state, 2));
    const Board shape = sample::rectangle(argument(state, 0), argument(state, 1), gravity).board();
    Seed seed = 0;
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(dealBoard(shape, kindCount, ++seed));
    }
}

/// Uniformly random 18×8 boards, with a second for each.
void linkSolve(benchmark::State& state) {
    Random random(1);
    double decided = 0;
    for ([[maybe_unused]] const auto round : state) {
        const Board board(sample::randomRows({}, random), static_cast<Gravity>(argument(state, 0)));
        Budget budget = Budget::ofTime(std::chrono::seconds(1));
        decided += solve(board, budget).verdict == Verdict::Unknown ? 0 : 1;
    }
    state.counters["decided"] = {decided, benchmark::Counter::kAvgIterations};
}

/// Games on 18×8 deals with a hint before every move. A player who follows them does so with no plan to start
/// from or keep, as on the command line. The other plays at random until the game is lost, as in the window.
void linkHints(benchmark::State& state) {
    const Setup shape = sample::rectangle(18, 8, static_cast<Gravity>(argument(state, 0)));
    const bool follows = argument(state, 1) != 0;
    Random random(1);
    double won = 0;
    double hints = 0;
    double unsure = 0;
    double quick = 0;
    for ([[maybe_unused]] const auto round : state) {
        const Deal deal = shape.deal(random.next());
        History history(deal.setup->start());
        Advice advice{.plan = planOf(*deal.solution)};
        while (history.position().status() == "playing" && advice.verdict != Verdict::Impossible) {
            Budget budget = Budget::ofTime(std::chrono::seconds(1));
            const std::clock_t start = std::clock();
            advice = advise(history, follows ? Plan() : advice.plan, budget);
            quick += std::clock() - start < CLOCKS_PER_SEC / 20 ? 1 : 0;
            unsure += advice.verdict == Verdict::Unknown ? 1 : 0;
            ++hints;
            const std::vector<Pair> pairs = openPairs(history.as<Position>().board());
            history.play(moveName(follows && advice.move ? *advice.move : random.pick(pairs)));
        }
        won += history.position().status() == "won" ? 1 : 0;
    }
    state.counters["won"] = {won, benchmark::Counter::kAvgIterations};
    state.counters["unsure"] = unsure / hints;
    state.counters["within50ms"] = quick / hints;
}

void fullness(benchmark::internal::Benchmark* job) {
    job->ArgNames({"width", "height", "percent"});
    for (const int percent : {100, 50, 10}) {
        job->Args({18, 8, percent})->Args({30, 16, percent});
    }
}

BENCHMARK(linkOnePair)->Apply(fullness);
BENCHMARK(linkOnePairReference)->Apply(fullness);
BENCHMARK(linkAllPairs)->Apply(fullness);
BENCHMARK(linkAllPairsReference)->Apply(fullness);
BENCHMARK(linkDeal)
    ->ArgNames({"width", "height", "gravity"})
    ->ArgsProduct({{18}, {8}, {0, 1, 9}})
    ->ArgsProduct({{30}, {16}, {0, 1, 9}})
    ->ArgsProduct({{62}, {62}, {0, 1, 9}})
    ->Unit(benchmark::kMicrosecond);
BENCHMARK(linkSolve)->ArgName("gravity")->Arg(0)->Arg(1)->Iterations(1'000)->Unit(benchmark::kMillisecond);
BENCHMARK(linkHints)
    ->ArgNames({"gravity", "follows"})
    ->Args({1, 1})
    ->Args({1, 0})
    ->Iterations(300)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(linkHints)
    ->ArgNames({"gravity", "follows"})
    ->Args({3, 1})
    ->Args({9, 1})
    ->Iterations(50)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace lianqi::link
