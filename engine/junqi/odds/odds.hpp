#pragma once

#include "engine/junqi/odds/rank_set.hpp"
#include "engine/junqi/view.hpp"

namespace lianqi::junqi {

/// The probability of each rank. They add up to 1.
using Odds = PerRank<double>;

/// What a viewer can tell about every piece, living or dead. Both arrays are by piece id.
struct Beliefs {
    /// Certain: the true rank is always among these.
    PerStation<RankSet> possible{};
    /// From how people set up and play. Above zero for exactly the possible ranks.
    PerStation<Odds> odds{};
};

/// Takes a millisecond or two.
Beliefs beliefsOf(const View& view);

} // namespace lianqi::junqi
