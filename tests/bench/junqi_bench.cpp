#include <benchmark/benchmark.h>

#include "engine/junqi/puzzle/solver.hpp"
#include "tests/support/junqi_reference.hpp"
#include "tests/support/junqi_samples.hpp"

namespace lianqi::junqi {
namespace {

using test::SlowJunqi;

struct Sample {
    State state;
    SlowJunqi::Pieces pieces;
    /// A move of an engineer that is on the railway.
    Move ride;
};

/// Positions from all through random games.
std::vector<Sample> makeSamples() {
    std::vector<Sample> samples;
    Random random(1);
    while (samples.size() < 4000) {
        State state = test::junqiState(test::randomOpening(random));
        for (; !state.standing().over(); state.play(test::randomAction(state, random))) {
            const MoveList moves = state.legalMoves();
            if (moves.empty() || random.below(4) != 0) {
                continue;
            }
            if (const Move move = random.pick(moves);
                state.rankAt(move.from) == Rank::Engineer && railway.contains(move.from)) {
                samples.push_back({state, SlowJunqi::piecesOf(state), move});
            }
        }
    }
    return samples;
}

const std::vector<Sample>& samples() {
    static const std::vector<Sample> all = makeSamples();
    return all;
}

void timeEach(benchmark::State& timer, auto job) {
    const std::vector<Sample>& all = samples();
    std::size_t index = 0;
    for ([[maybe_unused]] const auto round : timer) {
        auto result = job(all[index]);
        benchmark::DoNotOptimize(result);
        index = index + 1 == all.size() ? 0 : index + 1;
    }
}

void junqiLegalMoves(benchmark::State& timer) {
    timeEach(timer, [](const Sample& sample) { return sample.state.legalMoves(); });
}

void junqiLegalMovesSlow(benchmark::State& timer) {
    timeEach(timer, [slow = SlowJunqi()](const Sample& sample) {
        return slow.moves(sample.pieces, Mode::Four, sample.state.standing().turn);
    });
}

void junqiEngineerTargets(benchmark::State& timer) {
    timeEach(timer, [](const Sample& sample) { return sample.state.targets(sample.ride.from); });
}

void junqiEngineerRoute(benchmark::State& timer) {
    timeEach(timer, [](const Sample& sample) { return routeOf(sample.state.occupancy(), sample.ride); });
}

/// The slow version finds the targets and the lengths of their routes in one search.
void junqiEngineerSlow(benchmark::State& timer) {
    timeEach(timer, [slow = SlowJunqi()](const Sample& sample) {
        return slow.targets(sample.pieces, Mode::Four, stations[sample.ride.from].cell);
    });
}

void junqiPlayout(benchmark::State& timer) {
    Random random(2);
    std::int64_t played = 0;
    timeEach(timer, [&](const Sample& sample) {
        State state = sample.state;
        for (; !state.standing().over(); ++played) {
            const MoveList moves = state.legalMoves();
            state.play(moves.empty() ? Action::pass() : Action::moving(random.pick(moves)));
        }
        return state.standing().status;
    });
    timer.SetItemsProcessed(played);
}

void junqiProveEveryPar(benchmark::State& timer) {
    std::vector<State> puzzles;
    for (const Path& path : test::junqiPuzzleFiles()) {
        puzzles.push_back(test::junqiState(test::readJunqi(readFile(path)).as<Setup>()));
    }
    for ([[maybe_unused]] const auto round : timer) {
        for (const State& puzzle : puzzles) {
            Budget budget;
            benchmark::DoNotOptimize(solvePuzzle(puzzle, budget));
        }
    }
}

BENCHMARK(junqiLegalMoves);
BENCHMARK(junqiLegalMovesSlow);
BENCHMARK(junqiEngineerTargets);
BENCHMARK(junqiEngineerRoute);
BENCHMARK(junqiEngineerSlow);
BENCHMARK(junqiPlayout);
BENCHMARK(junqiProveEveryPar)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace lianqi::junqi
