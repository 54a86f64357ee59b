#include <benchmark/benchmark.h>

#include "engine/junqi/bot/bot.hpp"
#include "engine/junqi/odds/odds.hpp"
#include "tests/support/junqi_samples.hpp"

namespace lianqi::junqi {
namespace {

/// Views from all through a few games between normal bots.
std::vector<View> makeViews() {
    std::vector<View> views;
    for (Random random(1); views.size() < 200;) {
        Position game(test::randomOpening(random));
        while (!game.state().standing().over()) {
            const View view = game.view(game.state().standing().turn);
            game.play(choose(view, {.level = BotLevel::Normal}, {}).action);
            if (random.below(8) == 0) {
                views.push_back(view);
            }
        }
    }
    return views;
}

void timeOnViews(benchmark::State& timer, auto job) {
    static const std::vector<View> views = makeViews();
    for (std::size_t turn = 0; timer.KeepRunning(); ++turn) {
        benchmark::DoNotOptimize(job(views[turn % views.size()]));
    }
}

void junqiOdds(benchmark::State& timer) {
    timeOnViews(timer, beliefsOf);
}

void junqiHardBotNodes(benchmark::State& timer) {
    timeOnViews(timer, [&](const View& view) { return choose(view, {}, Budget::ofNodes(timer.range())); });
}

BENCHMARK(junqiOdds)->Unit(benchmark::kMicrosecond);
BENCHMARK(junqiHardBotNodes)->Arg(1)->Arg(2000)->Arg(20000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace lianqi::junqi
