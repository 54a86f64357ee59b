#include "game/net/round.hpp"

#include <nlohmann/json.hpp>

#include "game/net/protocol.hpp"

namespace lianqi::net {
namespace {

std::string statusLine(const Json& status) {
    return lineOf({{"type", "status"}, {"status", status}});
}

} // namespace

Round::Round(const Terms& terms, std::span<const Preparation> preparations, Post post,
             std::function<void()> wake, Time now)
    : contest_(contestOf(terms.level.setup->rules().name)),
      style_(terms.bots),
      paced_(terms.paced),
      wake_(std::move(wake)),
      post_([](int, std::string_view) {}),
      seats_(terms.seats) {
    referee_ = contest_.referee(
        terms, preparations, [this](int seat, const Json& news) { tell(seat, news); }, now);
    announceStatus(now);
    post_ = std::move(post);
}

void Round::tell(int seat, const Json& news) {
    std::unique_ptr<Follower>& follower = seats_[seat].follower;
    const std::string line = lineOf({{"type", follower ? "news" : "begin"}, {"news", news}});
    if (follower) {
        follower->follow(Field(news));
    } else {
        follower = contest_.follower(Field(news), static_cast<int>(seats_.size()));
    }
    seats_[seat].journal += line;
    post_(seat, line);
}

void Round::announceStatus(Time now) {
    ++revision_;
    const Json status = referee_->status(now);
    const std::string line = statusLine(status);
    for (int seat = 0; seat < std::ssize(seats_); ++seat) {
        seats_[seat].follower->takeStatus(Field(status), now);
        post_(seat, line);
    }
}

std::string Round::catchUp(int seat, Time now) const {
    return seats_[seat].journal + statusLine(referee_->status(now));
}

bool Round::act(int seat, const Field& request, Time now) {
    const bool moved = referee_->act(seat, request, now);
    announceStatus(now);
    return moved;
}

void Round::tick(Time now, SeatSet away, SeatSet vacant) {
    if (referee_->tick(now, away)) {
        announceStatus(now);
    }
    for (int index = 0; index < std::ssize(seats_); ++index) {
        Seat& seat = seats_[index];
        if (!vacant[index] || referee_->over()) {
            seat.bot.reset();
            continue;
        }
        if (!seat.bot) {
            seat.bot = std::make_unique<Bot>(style_, paced_, wake_);
        }
        if (const std::optional<Json> request = seat.bot->step(*seat.follower, now)) {
            act(index, Field(*request), now);
            wake_(); // The next to move may be a bot that this loop has passed.
        }
    }
}

} // namespace lianqi::net
