#include "tests/support/junqi_odds_reference.hpp"

#include <algorithm>

namespace lianqi::test {
namespace {

using namespace junqi;

/// Hall's theorem: the army can be made up unless some ranks have fewer posts than pieces that need one of
/// them.
bool canMakeUp(const std::vector<RankSet>& options) {
    for (RankSet ranks; ranks != RankSet::all(); ++ranks.bits) {
        int posts = 0;
        for (const Rank rank : ranks) {
            posts += armyCounts[rank];
        }
        if (std::ranges::count_if(options, [&](RankSet own) { return (own - ranks).empty(); }) > posts) {
            return false;
        }
    }
    return true;
}

} // namespace

std::vector<RankSet> slowRollCall(const std::vector<RankSet>& options) {
    std::vector<RankSet> kept(options.size());
    for (std::size_t piece = 0; piece < options.size(); ++piece) {
        for (const Rank rank : options[piece]) {
            std::vector<RankSet> forced = options;
            forced[piece] = RankSet::of(rank);
            kept[piece] = kept[piece] | (canMakeUp(forced) ? forced[piece] : RankSet());
        }
    }
    return kept;
}

} // namespace lianqi::test
