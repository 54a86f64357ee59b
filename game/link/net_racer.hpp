#pragma once

#include "game/link/net_follower.hpp"
#include "game/net/guest.hpp"

namespace lianqi::link {

/// A racer's own board, which runs ahead of the host's so that a click never waits for the network.
class Racer {
public:
    /// For a guest that is in a race.
    explicit Racer(net::Guest& guest);

    const Position& position() const { return position_; }

    /// Takes effect at once. An illegal move throws Error.
    void play(std::string_view move);

    void giveUp();
    bool gaveUp() const { return gaveUp_; }

    /// Sends the moves that the host has not had, such as those made while the line was down. Returns whether
    /// the board had to jump to the host's instead, because a bot has stood in meanwhile.
    bool reconcile();

private:
    const Level& confirmed() const { return dynamic_cast<const Follower&>(*race_).level(); }
    void adopt();
    void send();

    net::Guest& guest_;
    std::shared_ptr<net::Follower> race_;
    Position position_{Board()};
    std::vector<std::string> moves_;
    std::size_t sent_ = 0;
    bool gaveUp_ = false;
};

} // namespace lianqi::link
