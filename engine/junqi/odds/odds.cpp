#include "engine/junqi/odds/odds.hpp"

#include <algorithm>
#include <cmath>

#include "engine/junqi/odds/inference.hpp"

namespace lianqi::junqi {

std::string percentOf(const Odds& odds, Rank rank) {
    if (std::ranges::count(odds, 0.0) == rankCount - 1) {
        return "100";
    }
    return odds[rank] < 0.01   ? "<1"
           : odds[rank] > 0.99 ? ">99"
                               : std::to_string(std::lround(100 * odds[rank]));
}

Beliefs beliefsOf(const View& view) {
    const Deductions deductions = deduce(view);
    const PerStation<RankVector> odds = oddsOf(view, deductions);
    Beliefs beliefs{deductions.possible};
    for (PieceId id = 0; id < stationCount; ++id) {
        double total = 0;
        for (const Rank rank : beliefs.possible[id]) {
            total += odds[id][rank];
        }
        for (const Rank rank : beliefs.possible[id]) {
            beliefs.odds[id][rank] = odds[id][rank] / total;
        }
    }
    return beliefs;
}

std::optional<Certainty> certaintyOf(RankSet possible) {
    if (possible.size() == 1) {
        return Certainty{possible.first()};
    }
    const RankSet mobile = possible - RankSet::of(Rank::Mine);
    if (mobile.empty() || mobile.last() > Rank::Lieutenant) {
        return std::nullopt;
    }
    return Certainty{mobile.last(), mobile.size() > 1, mobile != possible};
}

} // namespace lianqi::junqi
