#include "engine/junqi/odds/odds.hpp"

namespace lianqi::junqi {

Beliefs beliefsOf(const View& view) {
    Beliefs beliefs;
    for (const std::optional<SeenPiece>& piece : view.pieces) {
        if (piece) {
            beliefs.possible[piece->id] = piece->rank ? RankSet::of(*piece->rank) : RankSet::all();
            for (const Rank rank : allRanks) {
                beliefs.odds[piece->id][rank] =
                    piece->rank ? (rank == piece->rank ? 1.0 : 0.0) : armyCounts[rank] / double{armySize};
            }
        }
    }
    return beliefs;
}

} // namespace lianqi::junqi
