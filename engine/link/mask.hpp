#pragma once

#include <bit>
#include <cstdint>

namespace lianqi::link {

/// The cells of one row or column, a bit each. Bit 0 is the ring, so cell `n` is bit `n + 1`.
using Mask = std::uint64_t;

constexpr Mask bitOf(int place) {
    return Mask{1} << (place + 1);
}

/// The places from `first` up to, but not including, `end`.
constexpr Mask placesFrom(int first, int end) {
    return bitOf(end) - bitOf(first);
}

/// The places strictly between two, in either order.
constexpr Mask placesBetween(int one, int other) {
    return ((bitOf(one) - 1) ^ (bitOf(other) - 1)) & ~(bitOf(one) | bitOf(other));
}

constexpr int firstPlace(Mask places) {
    return std::countr_zero(places) - 1;
}

constexpr int lastPlace(Mask places) {
    return 62 - std::countl_zero(places);
}

/// A place, with the unbroken runs of empty cells on both sides of it.
constexpr Mask runAround(int place, Mask filled) {
    const Mask before = filled & (bitOf(place) - 1);
    const Mask after = filled & (~Mask{1} << (place + 1));
    return (~after & (after - 1)) & (~Mask{0} << (63 - std::countl_zero(before << 1U | 1U)));
}

constexpr void forEachPlace(Mask places, auto&& visit) {
    for (; places != 0; places &= places - 1) {
        visit(firstPlace(places));
    }
}

} // namespace lianqi::link
