#include "engine/junqi/bot/worth.hpp"

#include <algorithm>
#include <cmath>

// A rank is worth only what it beats. Once the enemy has no marshal or general, our own two are equally
// unbeatable, so the ladder of worth climbs a step only where the enemy has pieces that tell two ranks apart.

namespace lianqi::junqi {
namespace {

constexpr float lieutenantWorth = 6;

RankVector ladderAgainst(const RankVector& foes, const Temperament& temperament) {
    RankVector worth{};
    worth[Rank::Lieutenant] = lieutenantWorth;
    for (int step = static_cast<int>(Rank::Captain); step >= 0; --step) {
        const Rank rank = allRanks[step];
        const Rank below = allRanks[step + 1];
        const float contest = std::sqrt(std::min((foes[rank] + foes[below]) / 3, 1.0F));
        worth[rank] = worth[below] * (1 + temperament.rankStep * contest);
    }
    return worth;
}

/// The mean worth of the best two pieces.
float eliteOf(const RankVector& counts, const RankVector& worth) {
    constexpr float few = 2;
    float total = 0;
    float wanted = few;
    for (const Rank rank : allRanks) {
        const float taken = std::min(counts[rank], wanted);
        total += taken * worth[rank];
        wanted -= taken;
    }
    return total / few;
}

} // namespace

Worth worthOf(const View& view, const PerStation<RankVector>& odds, const Temperament& temperament) {
    std::array<RankVector, 2> counts{};
    PerSeat<RankVector> armies{};
    for (const Station station : view.occupancy.all() - headquarters) {
        const Seat seat = view.occupancy.ownerOf(station);
        armies[seat] = armies[seat] + odds[*view.ids[station]];
    }
    for (const Seat seat : allSeats) {
        RankVector& team = counts[view.occupancy.teamOf(seat)];
        team = team + armies[seat];
    }
    const std::array ladders{ladderAgainst(counts[1], temperament), ladderAgainst(counts[0], temperament)};
    Worth worth;
    for (const int team : {0, 1}) {
        const RankVector& foes = counts[1 - team];
        RankVector ranks = ladders[team];
        const float minesEach =
            std::min(foes[Rank::Mine] / std::max(counts[team][Rank::Engineer], 1.0F), 2.0F);
        ranks[Rank::Engineer] = lieutenantWorth - 1 + temperament.engineerWorth * minesEach;
        ranks[Rank::Bomb] = lieutenantWorth + temperament.bombShare * eliteOf(foes, ladders[1 - team]);
        ranks = ranks + mobileRanks * (temperament.manpowerWorth / (1 + dot(counts[team], mobileRanks)));
        ranks[Rank::Mine] = temperament.mineWorth;
        worth.ofRank[team] = ranks;
    }
    for (const Seat seat : allSeats) {
        if (const int team = view.occupancy.teamOf(seat); view.standing.isPlaying(seat)) {
            worth.ofSeat[seat] = dot(armies[seat], worth.ofRank[team]) + temperament.seatWorth;
        }
    }
    return worth;
}

float prospectOf(const View& view, const PerStation<RankVector>& odds, int team) {
    constexpr RankVector usualWorth{{{100, 70, 48, 32, 22, 16, 12, 10, 16, 40, 8, 0}}};
    // About the slope that best foretells how people's games end.
    constexpr float steepness = 5;
    std::array<float, 2> forces{1, 1};
    for (const Station station : view.occupancy.all() - headquarters) {
        forces[view.occupancy.teamAt(station)] += dot(odds[*view.ids[station]], usualWorth);
    }
    return std::tanh(steepness * (forces[team] - forces[1 - team]) / (forces[0] + forces[1]));
}

} // namespace lianqi::junqi
