#include "engine/link/members.hpp"

namespace lianqi::link {
namespace {

/// The tile with the fewest partners among `tiles`.
int neediest(Members tiles, std::span<const Members> partners) {
    int found = 0;
    int fewest = maxMembers;
    for (Members rest = tiles; rest != 0 && fewest > 1; rest &= rest - 1) {
        const int member = std::countr_zero(rest);
        if (const int count = std::popcount(partners[member] & tiles); count < fewest) {
            fewest = count;
            found = member;
        }
    }
    return found;
}

bool search(Members tiles, std::span<const Members> partners, int& stepsLeft) {
    if (tiles == 0 || --stepsLeft < 0) {
        return true;
    }
    const int one = neediest(tiles, partners);
    for (Members rest = partners[one] & tiles; rest != 0; rest &= rest - 1) {
        if (search(tiles ^ only(one) ^ only(std::countr_zero(rest)), partners, stepsLeft)) {
            return true;
        }
    }
    return false;
}

} // namespace

bool mayPairUp(Members tiles, std::span<const Members> partners) {
    int stepsLeft = 200;
    return search(tiles, partners, stepsLeft);
}

} // namespace lianqi::link
