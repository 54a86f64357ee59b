#pragma once

#include "game/net/bot.hpp"

namespace lianqi::net {

/// One game at a table: its referee, the news that each seat has had, and the bots.
class Round {
public:
    /// Gets the lines for one seat.
    using Post = std::function<void(int seat, std::string_view lines)>;

    /// Posts nothing yet: each guest begins with `catchUp`. Throws Error if the level cannot be dealt.
    Round(const Terms& terms, std::span<const Preparation> preparations, Post post,
          std::function<void()> wake, Time now);
    Round(const Round&) = delete;
    Round& operator=(const Round&) = delete;

    const Referee& referee() const { return *referee_; }
    Message result(const Room& room) const { return seats_.front().follower->result(room); }
    /// Rises with every change.
    long long revision() const { return revision_; }

    /// The whole game so far, for a guest that starts or comes back.
    std::string catchUp(int seat, Time now) const;

    /// As `Referee::act`.
    bool act(int seat, const Field& request, Time now);

    /// Runs the clocks and the bots.
    void tick(Time now, const Absences& absences);

private:
    struct Seat {
        std::string journal;
        std::unique_ptr<Follower> follower;
        std::unique_ptr<Bot> bot;
    };

    void tell(int seat, const Json& news);
    void hurryIfOnlyBotsAreLeft(SeatSet empty);
    void announceStatus(Time now);

    const Contest& contest_;
    BotStyle style_;
    Pace pace_;
    std::function<void()> wake_;
    Post post_;
    std::vector<Seat> seats_;
    std::unique_ptr<Referee> referee_;
    long long revision_ = 0;
};

} // namespace lianqi::net
