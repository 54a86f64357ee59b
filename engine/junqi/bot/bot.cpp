#include "engine/junqi/bot/bot.hpp"

#include <cmath>

namespace lianqi::junqi {
namespace {

constexpr PerRank<double> worth{{10, 7, 5, 3.5, 2.5, 1.8, 1.2, 1, 2, 4, 2, 20}};
constexpr double unknownWorth = 3;

double gainOf(Rank attacker, Rank defender) {
    const Outcome outcome = fight(attacker, defender);
    return (outcome == Outcome::Lost ? 0 : worth[defender]) - (outcome == Outcome::Won ? 0 : worth[attacker]);
}

double scoreOf(const View& view, Move move) {
    const Rank rank = *view.at(move.from)->rank;
    if (const auto defender = view.at(move.to)) {
        double gain = 0;
        for (const Rank guess : allRanks) {
            gain += gainOf(rank, defender->rank.value_or(guess)) * armyCounts[guess] / armySize;
        }
        return gain + 2;
    }
    const std::optional<Seat> zone = stations[move.to].zone;
    const bool hostile =
        zone && view.standing.isPlaying(*zone) && !view.standing.areFriends(*zone, *view.viewer.seat);
    return headquarters.contains(move.to) ? -10 : hostile ? 0.1 * stations[move.to].row + 0.2 : 0;
}

} // namespace

Choice choose(const View& view, const BotOptions& options, Budget /*budget*/) {
    Random random(options.seed + view.log.size());
    Choice choice{Action::pass(), "No piece can move"_msg};
    double best = -1e9;
    for (const Move move : view.legalMoves()) {
        if (const double score = scoreOf(view, move) + random.fraction(); score > best) {
            best = score;
            choice = {Action::moving(move),
                      view.at(move.to) ? "The odds favour this attack"_msg : "Improves the position"_msg};
        }
    }
    return choice;
}

bool acceptsDraw(const View& view) {
    return evaluate(view, *view.viewer.seat) < -0.2;
}

double evaluate(const View& view, Seat seat) {
    if (view.standing.over()) {
        return view.standing.status == Status::Draw ? 0 : view.standing.hasWon(seat) ? 1 : -1;
    }
    double lead = 0;
    for (const Station station : view.occupancy.all()) {
        const SeenPiece piece = *view.at(station);
        lead += (view.standing.areFriends(piece.seat, seat) ? 1 : -1) *
                (piece.rank ? worth[*piece.rank] : unknownWorth);
    }
    return std::tanh(lead / 40);
}

} // namespace lianqi::junqi
