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
    std::array<float, 2> ofTeam{};

    /// From -1 to 1: the team's share of all the worth, less the other's.
    float leadOf(int team) const { return (ofTeam[team] - ofTeam[1 - team]) / (ofTeam[0] + ofTeam[1]); }
};

/// `odds` is by piece id.
Worth worthOf(const View& view, const PerStation<RankVector>& odds, const Temperament& temperament);

} // namespace lianqi::junqi
