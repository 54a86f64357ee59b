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
      pace_(terms.paced ? Pace::Human : Pace::Instant),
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

/// People who are out should not have to wait long for the result, and for their next game.
void Round::hurryIfOnlyBotsAreLeft(SeatSet empty) {
    constexpr Time hurriedThinking = 60ms;
    if (pace_ == Pace::Human && peopleAreOut(*referee_, static_cast<int>(seats_.size()), empty)) {
        pace_ = Pace::Hurried;
        style_.thinking = std::min(style_.thinking, hurriedThinking);
        for (Seat& seat : seats_) {
            seat.bot.reset();
        }
    }
}

void Round::tick(Time now, const Absences& absences) {
    if (referee_->tick(now, absences)) {
        announceStatus(now);
    }
    hurryIfOnlyBotsAreLeft(absences.empty);
    for (int index = 0; index < std::ssize(seats_); ++index) {
        Seat& seat = seats_[index];
        if (!absences.bots()[index] || referee_->over()) {
            seat.bot.reset();
            continue;
        }
        if (!seat.bot) {
            seat.bot = std::make_unique<Bot>(style_, pace_, wake_);
        }
        if (const std::optional<Json> request = seat.bot->step(*seat.follower, now)) {
            act(index, Field(*request), now);
            wake_(); // The next to move may be a bot that this loop has passed.
        }
    }
}

} // namespace lianqi::net
