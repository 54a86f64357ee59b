#include "game/editor/judge.hpp"

#include "engine/core/playable.hpp"
#include "game/game.hpp"

namespace lianqi {
namespace {

using namespace std::chrono_literals;

constexpr double restTime = 0.12;

Finding search(const Level& level, const std::stop_token& stop) {
    const Seed seed = level.seed.value_or(1);
    const Deal deal = level.setup->needsDeal() ? level.setup->deal(seed) : Deal{level.setup};
    const std::unique_ptr<Position> start = replay(withDeal(level, deal)).after(0);
    if (!start->isPuzzle()) {
        return {Finding::Kind::Good, "Ready to play"_msg};
    }
    const Game& game = gameOf(*level.setup);
    Query query{Budget::ofTime(30s, stop)};
    // The dealer's way will do, unless the cheapest is wanted.
    const Solution solution = deal.solution && level.setup->rules().starMeasure == StarMeasure::HighScore
                                  ? Solution{Verdict::Solved, *deal.solution}
                                  : start->solve(query);
    if (solution.verdict == Verdict::Impossible) {
        return {Finding::Kind::Bad, "Impossible: no order of moves wins"_msg};
    }
    if (solution.verdict == Verdict::Unknown) {
        return {Finding::Kind::Unsure, "Unsure: the search found no way to win in time"_msg};
    }
    checkPlayable(solution);
    Budget budget = Budget::ofTime(300ms, stop);
    return {Finding::Kind::Good,
            "Winnable: {}"_msg(game.rate(*level.setup, solution, budget)),
            {},
            solution.moves,
            seed};
}

} // namespace

void Judge::consider(const Level& level) {
    if (level.setup == level_.setup && level.seed == level_.seed && level.stars == level_.stars &&
        level.moves == level_.moves) {
        return;
    }
    level_ = level;
    search_ = {};
    dueAt_.reset();
    const std::vector<Fault> faults = faultsOf(level);
    if (faults.empty()) {
        finding_ = {Finding::Kind::Thinking, "Thinking…"_msg};
        dueAt_ = app_.now() + restTime;
        return;
    }
    finding_ = {Finding::Kind::Bad, faults.front().cause};
    for (const Fault& fault : faults) {
        finding_.faultyCells.insert(finding_.faultyCells.end(), fault.cells.begin(), fault.cells.end());
    }
}

void Judge::update() {
    if (!dueAt_ || app_.now() < *dueAt_) {
        return;
    }
    dueAt_.reset();
    const auto work = [level = level_](const std::stop_token& stop) -> Finding {
        try {
            return search(level, stop);
        } catch (const Error& error) {
            return {Finding::Kind::Bad, error.message()};
        }
    };
    search_ = app_.workers().start(work, [this](Finding finding) { finding_ = std::move(finding); });
}

} // namespace lianqi
