#pragma once

#include "game/link/net_race.hpp"
#include "game/net/contest.hpp"

namespace lianqi::link {

/// A race at a network table. It keeps every racer's board, and times them all by its own clock.
class Referee final : public net::Referee {
public:
    /// For a dealt level, or what `save` gave. Throws Error.
    Referee(const Level& level, int racers, bool countdown, Tell tell, net::Time now);

    bool act(int lane, const Field& request, net::Time now) override;
    bool tick(net::Time now, const net::Absences& absences) override;
    Json status(net::Time now) const override;
    bool over() const override;
    bool isIn(int lane) const override { return lanes_[lane].running(); }
    /// The leader's moves.
    Level record() const override;
    Level save(net::Time now) const override;

private:
    struct Racer {
        Position position;
        std::vector<std::string> moves;
        std::vector<net::Time::rep> times;
    };

    void play(int lane, std::string_view move, net::Time time);
    void restore(const Field& race, net::Time now);

    Level level_;
    Tell tell_;
    std::vector<Racer> racers_;
    std::vector<Lane> lanes_;
    /// The moment when the race's clock reads zero.
    net::Time zero_;
    bool started_ = false;
    bool closed_ = false;
};

} // namespace lianqi::link
