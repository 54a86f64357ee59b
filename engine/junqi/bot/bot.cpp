#include "engine/junqi/bot/bot.hpp"

#include <cmath>
#include <memory>
#include <thread>

#include "engine/junqi/bot/manners.hpp"
#include "engine/junqi/bot/search.hpp"
#include "engine/junqi/odds/inference.hpp"

namespace lianqi::junqi {
namespace {

/// For its first two moves a bot is more wayward, so that no two games begin alike.
constexpr std::size_t openingEntries = 8;
constexpr float openingWhim = 10;

/// A standing at which a bot thinks itself ahead, and one at which it has given up hope of winning.
constexpr double ahead = 0.25;
constexpr double farBehind = -0.4;

} // namespace

Choice choose(const View& view, const Temperament& temperament, const BotOptions& options, Budget budget) {
    const MoveList moves = view.legalMoves();
    if (moves.empty()) {
        return {Action::pass(), "No piece can move"_msg};
    }
    const auto outlook = std::make_unique<const Outlook>(view, temperament, options.request);
    Random random(scrambled(options.seed) + view.log.size());
    const float whim =
        temperament.whim + (view.fromOpening && view.log.size() < openingEntries ? openingWhim : 0);
    std::vector<Candidate> candidates;
    for (const Move move : moves) {
        candidates.push_back({move, whim * static_cast<float>(random.fraction()) - costOf(*outlook, move)});
    }
    const int cores = options.threads == everyCore ? static_cast<int>(std::thread::hardware_concurrency())
                                                   : options.threads;
    const int threads = budget.timed() ? cores : 1;
    const Sketch sketch(*outlook);
    const Move move = bestOf(sketch, std::move(candidates), std::move(budget), threads);
    return {Action::moving(move), reasonFor(sketch, move)};
}

Choice choose(const View& view, const BotOptions& options, Budget budget) {
    return choose(view, temperamentOf(options.level), options, std::move(budget));
}

bool acceptsDraw(const View& view) {
    const double standing = evaluate(view, *view.viewer.seat);
    const bool deadlocked = view.standing.quietMoves > quietMoveLimit / 2;
    return standing < (deadlocked ? ahead : farBehind);
}

bool offersDraw(const View& view) {
    constexpr int longLull = 50;
    return view.standing.quietMoves >= longLull && std::abs(evaluate(view, *view.viewer.seat)) < ahead;
}

double evaluate(const View& view, Seat seat) {
    if (view.standing.over()) {
        return view.standing.status == Status::Draw ? 0 : view.standing.hasWon(seat) ? 1 : -1;
    }
    return prospectOf(view, oddsOf(view, deduce(view)), view.occupancy.teamOf(seat));
}

} // namespace lianqi::junqi
