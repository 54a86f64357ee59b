#pragma once

#include <bit>
#include <cstdint>
#include <span>

namespace lianqi::link {

/// Tiles of one kind, a bit each.
using Members = std::uint64_t;
inline constexpr int maxMembers = 64;

constexpr Members only(int member) {
    return Members{1} << member;
}

constexpr void forEachMember(Members members, auto&& visit) {
    for (; members != 0; members &= members - 1) {
        visit(std::countr_zero(members));
    }
}

/// False only if `tiles` cannot be split into pairs, where `partners` holds each one's possible partners. It
/// looks briefly, and gives a hard case the benefit of the doubt.
bool mayPairUp(Members tiles, std::span<const Members> partners);

} // namespace lianqi::link
