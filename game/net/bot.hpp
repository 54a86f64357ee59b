#pragma once

#include <future>
#include <thread>

#include "game/net/contest.hpp"

namespace lianqi::net {

enum class Pace { Instant, Hurried, Human };

/// Plays a seat from its Follower alone, so it knows no more on the host than it would as a guest.
class Bot {
public:
    /// `wake` is called from the thinking thread, when `step` has something to give.
    Bot(BotStyle style, Pace pace, std::function<void()> wake);
    ~Bot();
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;

    /// Never waits for a thought. Gives one request for each question.
    std::optional<Json> step(const Follower& follower, Time now);

private:
    BotStyle style_;
    Pace pace_;
    std::function<void()> wake_;
    Random random_;
    std::optional<long long> question_;
    Time dueAt_{};
    std::future<std::shared_ptr<const Json>> answer_;
    std::jthread thinker_;
};

} // namespace lianqi::net
