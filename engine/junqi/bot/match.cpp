#include "engine/junqi/bot/match.hpp"

#include <algorithm>
#include <cmath>

#include "engine/junqi/position.hpp"

namespace lianqi::junqi {

Action randomAction(const View& view, Seed seed) {
    const MoveList moves = view.legalMoves();
    return moves.empty() ? Action::pass()
                         : Action::moving(Random(scrambled(seed) + view.log.size()).pick(moves));
}

void Tally::addPair(double one, double other) {
    ++results_[std::lround(2 * one)];
    ++results_[std::lround(2 * other)];
    sumOfSquares_ += (one + other) * (one + other) / 4;
}

// Wilson's interval, which stays honest near 0 and 1. The two games of a pair are not independent, so its
// count is that of the tosses of a coin that would vary as much as the pairs do. One imagined pair, as
// uncertain as can be, keeps a short or one-sided match from looking exact.
Tally::Interval Tally::interval() const {
    constexpr double z = 1.96;
    const double pairs = games() / 2.0;
    const double mean = score();
    const double variance = (sumOfSquares_ - pairs * mean * mean + 0.25) / pairs;
    const double tosses = std::max(pairs, pairs * mean * (1 - mean) / variance);
    const double pull = z * z / tosses;
    const double centre = (mean + pull / 2) / (1 + pull);
    const double reach = z * std::sqrt((mean * (1 - mean) + pull / 4) / tosses) / (1 + pull);
    return {std::clamp(centre - reach, 0.0, mean), std::clamp(centre + reach, mean, 1.0)};
}

double playGame(const Setup& setup, Seat seat, const Player& own, const Player& other, Seed seed) {
    Position position(setup);
    const Standing& standing = position.state().standing();
    while (!standing.over()) {
        const Player& player = standing.areFriends(standing.turn, seat) ? own : other;
        position.play(player(position.view(standing.turn), seed));
    }
    return standing.status == Status::Draw ? 0.5 : standing.hasWon(seat) ? 1 : 0;
}

void playPair(const Setup& setup, const Player& first, const Player& second, Seed seed, Tally& tally) {
    const Deal deal = setup.deal(seed);
    const auto& dealt = dynamic_cast<const Setup&>(*deal.setup);
    const Seat seat = dealt.firstToMove();
    const double one = playGame(dealt, seat, first, second, 2 * seed);
    tally.addPair(one, 1 - playGame(dealt, seat, second, first, 2 * seed + 1));
}

} // namespace lianqi::junqi
