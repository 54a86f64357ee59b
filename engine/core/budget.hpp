#pragma once

#include <chrono>
#include <cstdint>
#include <limits>
#include <stop_token>

namespace lianqi {

/// How much a search may do. Under a node limit alone, a search repeats exactly on every machine.
/// A copy has the same deadline and stop token, and counts its own nodes: give one to each thread.
class Budget {
public:
    using Clock = std::chrono::steady_clock;

    /// No limit.
    Budget() = default;

    /// The time runs from this call.
    static Budget ofTime(std::chrono::milliseconds time, std::stop_token stop = {});
    static Budget ofNodes(std::uint64_t nodes, std::stop_token stop = {});

    /// Counts work. False once the budget has run out, and from then on.
    bool spend(std::uint64_t nodes = 1) {
        spent_ += nodes;
        return spent_ < nextCheck_ || check();
    }

    bool exhausted() const { return exhausted_; }
    std::uint64_t spent() const { return spent_; }
    bool timed() const { return deadline_ != Clock::time_point::max(); }

private:
    bool check();

    std::uint64_t spent_ = 0;
    std::uint64_t nextCheck_ = 0;
    std::uint64_t nodeLimit_ = std::numeric_limits<std::uint64_t>::max();
    Clock::time_point deadline_ = Clock::time_point::max();
    std::stop_token stop_;
    bool exhausted_ = false;
};

} // namespace lianqi
