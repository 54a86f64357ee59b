#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <string_view>
#include <vector>

namespace lianqi::test {

using Clock = std::chrono::steady_clock;

inline double millisSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

inline double percentile(std::vector<double> values, double part) {
    std::ranges::sort(values);
    return values.at(std::lround(part * static_cast<double>(values.size() - 1)));
}

/// The real program's launch, and its cost at rest.
void timeProgram();
/// The frames of each scene whose name holds `word`.
void timeFrames(std::string_view word);

} // namespace lianqi::test
