#pragma once

#include <functional>

#include "engine/junqi/setup.hpp"
#include "engine/junqi/view.hpp"

namespace lianqi::junqi {

/// Gives the action of the seat whose view it is. The seed is the game's.
using Player = std::function<Action(const View&, Seed)>;

Action randomAction(const View& view, Seed seed);

/// The results of paired games, for the first of two players.
class Tally {
public:
    struct Interval {
        double low = 0;
        double high = 1;
    };

    /// Each score is 1, a half or 0.
    void addPair(double one, double other);

    int wins() const { return results_[2]; }
    int draws() const { return results_[1]; }
    int losses() const { return results_[0]; }
    int games() const { return wins() + draws() + losses(); }

    /// Both need at least one pair. The interval has 95% confidence.
    double score() const { return (wins() + draws() / 2.0) / games(); }
    Interval interval() const;

private:
    std::array<int, 3> results_{};
    /// Of each pair's mean score.
    double sumOfSquares_ = 0;
};

/// Plays a dealt game to its end, and gives the score of the team that has `seat`, which `own` plays.
double playGame(const Setup& setup, Seat seat, const Player& own, const Player& other, Seed seed);

/// Deals a game and plays it twice, the players changing sides, so that the luck of the deal cancels.
void playPair(const Setup& setup, const Player& first, const Player& second, Seed seed, Tally& tally);

} // namespace lianqi::junqi
