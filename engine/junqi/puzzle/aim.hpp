#pragma once

#include "engine/junqi/puzzle/prospects.hpp"

namespace lianqi::junqi::puzzle {

/// What a search is after: every flag, or only the first of two, in a way that does not spoil the other.
class Aim {
public:
    enum Flags { All, First };

    Aim(const Siege& siege, Effort& effort, Flags flags)
        : siege_(siege), prospects_(siege, effort), flags_(flags) {}

    bool wantsAll() const { return flags_ == All; }

    /// Whether the search goes no further from here, be the aim met or missed.
    bool endsAt(const Situation& situation) const {
        return siege_.flagsIn(situation).size() <= (wantsAll() ? 0 : 1);
    }

    /// For a situation that the search ends at.
    bool isMet(const Situation& situation) {
        return siege_.isWon(situation) || prospects_.firstAttack(situation);
    }

private:
    const Siege& siege_;
    Prospects prospects_;
    Flags flags_;
};

} // namespace lianqi::junqi::puzzle
