#pragma once

#include "engine/junqi/position.hpp"
#include "game/net/contest.hpp"

namespace lianqi::junqi {

/// How long a draw stays on offer.
inline constexpr net::Time offerTime = std::chrono::seconds(30);

/// A game at a network table: the rules, the move clock and draw offers.
class Referee final : public net::Referee {
public:
    /// For a dealt level. Throws Error if its moves are illegal.
    Referee(Level level, std::chrono::seconds clock, Tell tell, net::Time now);

    bool act(int chair, const Field& request, net::Time now) override;
    bool tick(net::Time now, const net::Absences& absences) override;
    Json status(net::Time now) const override;
    bool over() const override { return standing().over(); }
    bool isIn(int chair) const override { return standing().isPlaying(seats_[chair]); }
    Level record() const override { return level_; }

private:
    const Standing& standing() const { return position_.state().standing(); }
    bool letBotsFollowPartners(net::SeatSet bots, net::Time now);
    void play(Action action, net::Time now);
    void passWhileForced(net::Time now);
    void askPartner(Seat seat, const Field& request);
    void offerDraw(Seat seat, net::Time now);
    void answerDraw(Seat seat, bool agree, net::Time now);

    Level level_;
    Position position_;
    std::vector<Seat> seats_;
    /// What each chair has been told, with only the newest entry of the log.
    std::vector<View> views_;
    Tell tell_;
    std::chrono::seconds clock_;
    net::Time deadline_;
    /// The chairs that a bot plays throughout.
    net::SeatSet empty_;
    int requests_ = 0;
    bool excused_ = false;
    std::vector<Seat> agreed_;
    net::Time offerLapsesAt_{};
    int offers_ = 0;
    /// One offer for each of a seat's turns, so that nobody can pester the table.
    PerSeat<bool> hasOffered_{};
};

} // namespace lianqi::junqi
