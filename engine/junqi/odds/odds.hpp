#pragma once

#include "engine/junqi/odds/rank_set.hpp"
#include "engine/junqi/view.hpp"

namespace lianqi::junqi {

/// The probability of each rank. They add up to 1.
using Odds = PerRank<double>;

/// A possible rank's odds in percent, without the sign. Rounding never makes the possible look impossible, or
/// the likely look certain: those are "<1" and ">99".
std::string percentOf(const Odds& odds, Rank rank);

/// What a viewer can tell about every piece, living or dead. Both arrays are by piece id.
struct Beliefs {
    /// Certain: the true rank is always among these.
    PerStation<RankSet> possible{};
    /// From how people set up and play. Above zero for exactly the possible ranks.
    PerStation<Odds> odds{};
};

/// Takes less than a millisecond.
Beliefs beliefsOf(const View& view);

/// A deduction short enough to write on a piece: "工兵", "≥师", or "≥师 or a mine".
struct Certainty {
    Rank rank = Rank::Marshal;
    bool orHigher = false;
    bool orMine = false;

    bool operator==(const Certainty&) const = default;
};

/// None while the piece may be an engineer, a bomb or a flag, and may also be something else.
std::optional<Certainty> certaintyOf(RankSet possible);

} // namespace lianqi::junqi
