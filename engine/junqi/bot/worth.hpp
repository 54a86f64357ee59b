#pragma once

#include "engine/junqi/bot/temperament.hpp"
#include "engine/junqi/odds/rank_vector.hpp"

namespace lianqi::junqi {

/// What each team's pieces are worth, given what is left on the board.
struct Worth {
    /// By team. A flag has none here.
    std::array<RankVector, 2> ofRank{};
    /// All of a seat's pieces and its turns: what its flag stands for.
    PerSeat<float> ofSeat{};
};

/// `odds` is by piece id.
Worth worthOf(const View& view, const PerStation<RankVector>& odds, const Temperament& temperament);

/// The result that a team can expect from its pieces, from -1 (lost) to 1 (won).
float prospectOf(const View& view, const PerStation<RankVector>& odds, int team);

} // namespace lianqi::junqi
