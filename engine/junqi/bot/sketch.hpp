#pragma once

#include "engine/junqi/bot/outlook.hpp"

namespace lianqi::junqi {

/// One way that an attack may end.
struct Ending {
    float chance = 0;
    Outcome outcome = Outcome::Won;
    bool takesFlag = false;
    /// The two pieces' odds, given that it ends this way.
    RankVector attacker{};
    RankVector defender{};
};

/// The four ways, likeliest last. Their chances add up to the chance that the attack is made at all.
using Endings = std::array<Ending, 4>;

/// For an attacker with these odds, each scaled by the chance that the rank would attack.
Endings endingsOf(const RankVector& attacker, const RankVector& defender);

/// A position as the bot imagines it, with odds in place of ranks. Copy it to look ahead.
class Sketch {
public:
    /// Room for the units that a fight changes, which must last as long as the sketch and its copies.
    using Aftermath = std::array<std::optional<Unit>, 2>;

    /// How things stand round one seat's flag, for each rank of foe.
    struct Front {
        /// What such foes threaten to cost the seat, and the chance that none of its guards would stop one.
        RankVector peril{};
        RankVector gaps = mobileRanks;
    };

    explicit Sketch(const Outlook& outlook);

    const Outlook& outlook() const { return *outlook_; }
    const Occupancy& occupancy() const { return occupancy_; }
    const Unit& at(Station station) const { return *units_[station]; }
    const StationSet& movers() const { return movers_; }
    Seat turn() const { return turn_; }
    bool isPlaying(Seat seat) const { return !occupancy_.of(seat).empty(); }
    bool over() const { return occupancy_.ofTeam(0).empty() || occupancy_.ofTeam(1).empty(); }
    MoveList moves() const { return {occupancy_, movers_ & occupancy_.of(turn_), engineers_}; }

    const Front& frontOf(Seat seat) const { return fronts_[seat]; }
    float perilTo(Seat seat) const { return dot(fronts_[seat].peril, fronts_[seat].gaps); }

    /// 1 for the bot's team, and -1 for the other.
    float signOf(int team) const { return team == outlook_->team ? 1 : -1; }
    /// For the bot's team: what has been won and lost so far, and the worth of where everything stands.
    float score() const { return score_; }
    /// A gain counts for less the later it comes, so that the bot does not put it off for ever.
    float discount() const { return discount_; }
    /// The weight of peril: 1 just after the bot's move, and less with each turn.
    float haze() const { return haze_; }

    void pass();
    void step(Move move);
    void attack(Move move, const Ending& ending, Aftermath& aftermath);

private:
    void finishTurn();
    void place(Station station, Seat seat, const Unit& unit, bool engineer);
    void lift(Station station);
    /// Adds a piece that can move to the score and the fronts, or takes it away.
    void count(Station station, bool arriving);
    void charge(Seat seat, float loss);
    void putOut(Seat seat);
    void findFlag(Seat seat, Station decoy, std::optional<Unit>& room);

    const Outlook* outlook_;
    Occupancy occupancy_;
    PerStation<const Unit*> units_{};
    PerSeat<Front> fronts_{};
    StationSet movers_;
    StationSet engineers_;
    Seat turn_;
    float score_ = 0;
    float discount_ = 1;
    float haze_;
};

} // namespace lianqi::junqi
