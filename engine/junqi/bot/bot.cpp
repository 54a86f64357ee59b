#include "engine/junqi/bot/bot.hpp"

#include <cmath>
#include <memory>
#include <thread>

#include "engine/junqi/bot/manners.hpp"
#include "engine/junqi/bot/search.hpp"
#include "engine/junqi/odds/inference.hpp"

namespace lianqi::junqi {
namespace {

/// Turns a lead in worth into the mean result of the game.
constexpr double leadToResult = 3;

} // namespace

Choice choose(const View& view, const Temperament& temperament, const BotOptions& options, Budget budget) {
    const MoveList moves = view.legalMoves();
    if (moves.empty()) {
        return {Action::pass(), "No piece can move"_msg};
    }
    const auto outlook = std::make_unique<const Outlook>(view, temperament, options.request);
    Random random(scrambled(options.seed) + view.log.size());
    std::vector<Candidate> candidates;
    for (const Move move : moves) {
        candidates.push_back(
            {move, temperament.whim * static_cast<float>(random.fraction()) - costOf(*outlook, move)});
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
    return standing < (deadlocked ? 0.15 : -0.25);
}

double evaluate(const View& view, Seat seat) {
    if (view.standing.over()) {
        return view.standing.status == Status::Draw ? 0 : view.standing.hasWon(seat) ? 1 : -1;
    }
    const Worth worth = worthOf(view, oddsOf(view, deduce(view)), Temperament());
    return std::tanh(leadToResult * worth.leadOf(view.occupancy.teamOf(seat)));
}

} // namespace lianqi::junqi
