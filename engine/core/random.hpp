#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace lianqi {

using Seed = std::uint64_t;

/// The largest whole number that every JSON reader holds exactly.
inline constexpr Seed maxSeed = (Seed{1} << 53U) - 1;

/// Spreads every bit of `value` over the result (the SplitMix64 finaliser).
constexpr std::uint64_t scrambled(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

/// Our own generator, because the standard distributions and std::shuffle differ between platforms, and a
/// seed must mean the same board everywhere.
class Random {
public:
    constexpr explicit Random(Seed seed) : state_(scrambled(seed)) {}

    constexpr std::uint64_t next() { return scrambled(state_ += 0x9e3779b97f4a7c15U); }

    /// From 0 to `limit` - 1.
    constexpr int below(int limit) {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(limit)) >> 32U);
    }

    /// From `low` to `high`, both included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

    /// At least 0 and less than 1.
    constexpr double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    constexpr decltype(auto) pick(auto&& items) { return items[below(static_cast<int>(std::size(items)))]; }

    constexpr void shuffle(auto&& items) {
        for (int count = static_cast<int>(std::size(items)); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace lianqi
