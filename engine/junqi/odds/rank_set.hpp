#pragma once

#include <bit>
#include <cstdint>

#include "engine/junqi/piece.hpp"

namespace lianqi::junqi {

/// The ranks that a piece may have.
struct RankSet {
    unsigned bits = 0;

    static constexpr RankSet of(Rank rank) { return {1U << static_cast<unsigned>(rank)}; }
    static constexpr RankSet all() { return {(1U << rankCount) - 1}; }

    constexpr bool contains(Rank rank) const { return (bits & of(rank).bits) != 0; }
    constexpr bool empty() const { return bits == 0; }
    constexpr int size() const { return std::popcount(bits); }

    /// The ends of a set that is not empty, in the order of Rank: marshal first, flag last.
    constexpr Rank first() const { return static_cast<Rank>(std::countr_zero(bits)); }
    constexpr Rank last() const { return static_cast<Rank>(std::bit_width(bits) - 1); }

    constexpr RankSet operator|(RankSet other) const { return {bits | other.bits}; }
    constexpr RankSet operator&(RankSet other) const { return {bits & other.bits}; }
    constexpr RankSet operator-(RankSet other) const { return {bits & ~other.bits}; }
    bool operator==(const RankSet&) const = default;

    /// A `for` loop visits the ranks in order. A set is its own iterator: the ranks still to come.
    constexpr RankSet begin() const { return *this; }
    static constexpr RankSet end() { return {}; }
    constexpr Rank operator*() const { return first(); }
    constexpr void operator++() { bits &= bits - 1; }
};

} // namespace lianqi::junqi
