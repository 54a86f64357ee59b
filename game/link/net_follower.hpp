#pragma once

#include "game/link/net_race.hpp"
#include "game/net/contest.hpp"

namespace lianqi::link {

/// One racer's side of a race, as far as the host has confirmed it.
class Follower final : public net::Follower {
public:
    Follower(const Field& opening, int seats);

    /// The deal, with this racer's moves.
    const Level& level() const { return level_; }
    /// When each was made, on the race's clock.
    const std::vector<net::Time>& times() const { return times_; }
    int lane() const { return lane_; }
    const std::vector<Lane>& lanes() const { return lanes_; }
    /// The race's clock, which is negative during the countdown.
    net::Time clock(net::Time now) const { return over_ ? clock_ : clock_ + (now - heardAt_); }
    /// On that clock, once someone has won.
    std::optional<net::Time> closesAt() const;

    /// Requests for the host. `count` is how many moves come before this one.
    static Json request(std::string_view move, std::size_t count);
    static Json givingUp();

    void follow(const Field& news) override;
    void takeStatus(const Field& status, net::Time now) override;
    bool over() const override { return over_; }
    Message result(const net::Room& room) const override;
    std::optional<long long> question() const override;
    Thought think(net::BotStyle style, Seed seed) const override;
    net::Time hesitation(net::Skill skill, Random& random) const override;

private:
    Level level_;
    Position position_;
    std::vector<net::Time> times_;
    int lane_;
    std::vector<Lane> lanes_;
    net::Time clock_{};
    net::Time heardAt_{};
    bool over_ = false;
};

} // namespace lianqi::link
