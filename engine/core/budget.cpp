#include "engine/core/budget.hpp"

#include <algorithm>

namespace lianqi {
namespace {

// Reading the clock costs as much as a cheap node does.
constexpr std::uint64_t nodesBetweenChecks = 128;

} // namespace

Budget Budget::ofTime(std::chrono::milliseconds time, std::stop_token stop) {
    Budget budget;
    budget.deadline_ = Clock::now() + time;
    budget.stop_ = std::move(stop);
    return budget;
}

Budget Budget::ofNodes(std::uint64_t nodes, std::stop_token stop) {
    Budget budget;
    budget.nodeLimit_ = nodes;
    budget.stop_ = std::move(stop);
    return budget;
}

bool Budget::check() {
    exhausted_ =
        exhausted_ || spent_ > nodeLimit_ || stop_.stop_requested() || (timed() && Clock::now() >= deadline_);
    nextCheck_ = exhausted_ ? 0 : std::min(spent_ + nodesBetweenChecks, nodeLimit_);
    return !exhausted_;
}

} // namespace lianqi
