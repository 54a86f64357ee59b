#pragma once

#include <algorithm>
#include <chrono>

// Every limit that docs/protocol.md states.
namespace lianqi::net {

using namespace std::chrono_literals;

/// A span of time, or a moment on a clock that never goes back. It is passed in, so that tests need not wait.
using Time = std::chrono::milliseconds;

inline Time steadyNow() {
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

inline constexpr int maxSeats = 4;
inline constexpr std::size_t maxNameLength = 16;
inline constexpr int maxClockSeconds = 3'600;

inline constexpr std::size_t maxMessageBytes = 16 << 10;
/// What may wait to be sent to one peer. The longest game fits, for a guest that is catching up.
inline constexpr std::size_t maxBacklogBytes = 8 << 20;
/// What a guest reads ahead of its screen. Beyond that, the host has to wait.
inline constexpr std::size_t maxUnreadMessages = 512;
/// Connections that have no seat.
inline constexpr std::size_t maxStrangers = 16;
/// Tokens in one hello.
inline constexpr std::size_t maxTickets = 8;

inline constexpr Time pingInterval = 2s;
/// For a peer to finish a message, or to take some of what waits for it.
inline constexpr Time patience = 10s;
inline constexpr Time helloPatience = 5s;
/// For a host to answer a hello, which may have to queue behind wrong codes.
inline constexpr Time doorPatience = 20s;
/// For a peer to read why it is being dropped.
inline constexpr Time partingTime = 1s;
/// For a guest that has dropped, before a bot stands in.
inline constexpr Time graceTime = 10s;
/// How long a guest keeps calling: at first, and once it has lost its host.
inline constexpr Time firstCallTime = 2s;
inline constexpr Time recallTime = 30s;
inline constexpr Time callInterval = 250ms;

struct Rate {
    int burst;
    Time interval;
};

/// A guest's messages, apart from the moves that are accepted.
inline constexpr Rate messageRate{100, 50ms};
inline constexpr Rate phraseRate{3, 2s};
/// For the whole table, so that guessing from many addresses gains nothing.
inline constexpr Rate wrongCodeRate{3, 1s};

/// Allows a burst at once, and then one more for each interval.
class Allowance {
public:
    explicit Allowance(Rate rate) : rate_(rate) {}

    bool available(Time now) const { return paidUpAt_ <= now + (rate_.burst - 1) * rate_.interval; }

    /// False, and nothing is spent, if none is available.
    bool spend(Time now) {
        if (!available(now)) {
            return false;
        }
        paidUpAt_ = std::max(paidUpAt_, now) + rate_.interval;
        return true;
    }

private:
    Rate rate_;
    Time paidUpAt_ = Time::min();
};

} // namespace lianqi::net
