#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <iterator>

namespace lianqi::junqi {

/// A number from 0 to 128. The order suits the bit sets; `stations` says where each one is.
using Station = int;

inline constexpr int stationCount = 129;

template <class Item>
using PerStation = std::array<Item, stationCount>;

/// A bit for each station. A `for` loop visits them in rising order.
struct StationSet {
    std::array<std::uint64_t, 3> words{};

    static constexpr StationSet of(Station station) {
        StationSet set;
        set.insert(station);
        return set;
    }

    constexpr bool contains(Station station) const { return (words[station >> 6] & bitOf(station)) != 0; }
    constexpr void insert(Station station) { words[station >> 6] |= bitOf(station); }
    constexpr void erase(Station station) { words[station >> 6] &= ~bitOf(station); }

    constexpr bool empty() const { return (words[0] | words[1] | words[2]) == 0; }
    constexpr int size() const {
        return std::popcount(words[0]) + std::popcount(words[1]) + static_cast<int>(words[2]);
    }

    /// The lowest station of a set that is not empty.
    constexpr Station first() const {
        return words[0] != 0 ? std::countr_zero(words[0]) : 64 + std::countr_zero(words[1]);
    }

    constexpr StationSet operator|(const StationSet& other) const {
        return {{words[0] | other.words[0], words[1] | other.words[1], words[2] | other.words[2]}};
    }
    constexpr StationSet operator&(const StationSet& other) const {
        return {{words[0] & other.words[0], words[1] & other.words[1], words[2] & other.words[2]}};
    }
    constexpr StationSet operator-(const StationSet& other) const {
        return {{words[0] & ~other.words[0], words[1] & ~other.words[1], words[2] & ~other.words[2]}};
    }
    constexpr StationSet& operator|=(const StationSet& other) { return *this = *this | other; }
    constexpr StationSet& operator&=(const StationSet& other) { return *this = *this & other; }
    constexpr StationSet& operator-=(const StationSet& other) { return *this = *this - other; }
    bool operator==(const StationSet&) const = default;

    class Iterator;
    constexpr Iterator begin() const;
    static constexpr std::default_sentinel_t end() { return {}; }

private:
    static constexpr std::uint64_t bitOf(Station station) { return std::uint64_t{1} << (station & 63); }
};

class StationSet::Iterator {
public:
    using value_type = Station;
    using difference_type = std::ptrdiff_t;

    constexpr explicit Iterator(const StationSet& set) : rest_(set) {}

    constexpr Station operator*() const { return rest_.first(); }
    constexpr bool operator==(std::default_sentinel_t /*end*/) const { return rest_.empty(); }

    constexpr Iterator& operator++() {
        auto& [low, high, last] = rest_.words;
        if (low != 0) {
            low &= low - 1;
        } else if (high != 0) {
            high &= high - 1;
        } else {
            last = 0;
        }
        return *this;
    }
    constexpr void operator++(int) { ++*this; }

private:
    StationSet rest_;
};

constexpr StationSet::Iterator StationSet::begin() const {
    return Iterator(*this);
}

} // namespace lianqi::junqi
