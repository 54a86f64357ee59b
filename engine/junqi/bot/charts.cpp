#include "engine/junqi/bot/charts.hpp"

#include <algorithm>
#include <cmath>

#include "engine/junqi/odds/sight.hpp"

// A search sees a few turns ahead, and a march on a flag takes twenty. Charts carry the long view. Worth
// flows outwards from each target, one move at a time, fading as it goes; it passes through an enemy only as
// far as a rank would beat that enemy, and pays for the pieces that would die trying. All twelve ranks flow
// at once, so a piece that climbs its chart finds its own prey: an engineer the mines, a bomb the marshal,
// and all the flag.

namespace lianqi::junqi {
namespace {

/// A friend in the way must step aside first.
constexpr float pastFriend = 0.5F;
constexpr int longestMarch = 9;

/// What it means for a piece to move on to each station.
struct Terrain {
    /// What it gains there, the share of what lies beyond that it keeps, and what going on costs.
    Chart prize{};
    Chart passage{};
    Chart toll{};
    StationSet targets;
};

class Surveyor {
public:
    explicit Surveyor(const Outlook& outlook)
        : outlook_(outlook), temperament_(outlook.temperament), occupancy_(outlook.view.occupancy) {
        for (Station station = 0; station < stationCount; ++station) {
            sights_[station] = sightFrom(occupancy_, station);
        }
    }

    Chart placesFor(int team) const {
        Chart chart = flow(huntingGround(team), temperament_.patience, 0.5F);
        for (Station station = 0; station < stationCount; ++station) {
            chart[station] = chart[station] * temperament_.ambition + comfortAt(station, team);
        }
        return chart;
    }

    Siege siegeOf(Seat seat) const {
        const bool ours = occupancy_.teamOf(seat) == outlook_.team;
        const float weight =
            ours ? temperament_.defence * outlook_.vigilance : temperament_.offence * outlook_.zeal[seat];
        constexpr float negligible = 0.3F;
        Siege siege{.peril = flow(defencesOf(seat, weight), temperament_.siegeFade, negligible)};
        addFlights(siege.peril);
        for (const Station flag : occupancy_.of(seat) & headquarters) {
            postGuards(siege, flag);
        }
        return siege;
    }

private:
    RankVector comfortAt(Station station, int team) const {
        const RankVector worth = outlook_.worth.ofRank[team] * mobileRanks;
        const std::optional<Seat> zone = stations[station].zone;
        const bool abroad =
            zone && outlook_.view.standing.isPlaying(*zone) && occupancy_.teamOf(*zone) != team;
        if (camps.contains(station)) {
            const bool deserted = !outlook_.view.standing.isPlaying(*zone);
            const float shelter = deserted ? 0 : abroad ? temperament_.outpostWorth : temperament_.campWorth;
            return mobileRanks * shelter + worth * (deserted ? 0 : temperament_.campShare);
        }
        return mobileRanks * (railway.contains(station) ? temperament_.railWorth : 0) -
               worth * (abroad ? temperament_.homesickness : 0);
    }

    /// An engineer needs no straight line, so all the railway is nearly as close as the nearest part of it.
    void addFlights(Chart& peril) const {
        float nearest = 0;
        for (const Station station : railway) {
            nearest = std::max(nearest, peril[station][Rank::Engineer]);
        }
        for (const Station station : railway) {
            float& flight = peril[station][Rank::Engineer];
            flight = std::max(flight, nearest * temperament_.siegeFade * temperament_.siegeFade);
        }
    }

    RankVector riskAt(Station station, int team) const {
        RankVector risk{};
        if (!camps.contains(station)) {
            for (const Station foe : sights_[station] & outlook_.movers & occupancy_.ofTeam(1 - team)) {
                risk = higher(risk, outlook_.units[foe]->bite);
            }
        }
        return risk;
    }

    Terrain huntingGround(int team) const {
        Terrain terrain;
        for (Station station = 0; station < stationCount; ++station) {
            const std::optional<Unit>& unit = outlook_.units[station];
            if (!unit) {
                terrain.passage[station] = mobileRanks;
                terrain.toll[station] = riskAt(station, team) * temperament_.caution;
            } else if (occupancy_.teamAt(station) == team) {
                terrain.passage[station] = mobileRanks * (outlook_.movers.contains(station) ? pastFriend : 0);
            } else if (!camps.contains(station)) {
                // The sieges count a flag in full, for the pieces that are near it.
                const float excess =
                    unit->odds[Rank::Flag] * (unit->worth[Rank::Flag] - temperament_.flagAmbition);
                const RankVector gain = unit->prize - mobileRanks * excess -
                                        unit->falls * riskAt(station, team) * temperament_.revenge;
                const float zeal = team == outlook_.team ? outlook_.zeal[occupancy_.ownerOf(station)] : 1;
                terrain.prize[station] = gain * zeal;
                terrain.passage[station] = unit->falls;
                terrain.toll[station] = higher(gain * -1, {});
                terrain.targets.insert(station);
            }
        }
        return terrain;
    }

    Terrain defencesOf(Seat seat, float weight) const {
        Terrain terrain;
        terrain.passage.fill(mobileRanks);
        for (const Station station : occupancy_.ofTeam(occupancy_.teamOf(seat))) {
            const Unit& unit = *outlook_.units[station];
            const float least =
                std::lerp(temperament_.pastMine, temperament_.pastGuard, dot(unit.odds, mobileRanks));
            terrain.passage[station] =
                camps.contains(station) ? RankVector{} : higher(unit.falls, mobileRanks * least);
        }
        for (const Station flag : occupancy_.of(seat) & headquarters) {
            terrain.prize[flag] =
                mobileRanks * (outlook_.units[flag]->odds[Rank::Flag] * outlook_.worth.ofSeat[seat] * weight);
            terrain.targets.insert(flag);
        }
        return terrain;
    }

    Chart flow(const Terrain& terrain, float fade, float negligible) const {
        Chart chart{};
        Chart offered{};
        StationSet changed = terrain.targets;
        for (int moves = 0; moves < longestMarch && !changed.empty(); ++moves) {
            StationSet reached;
            for (const Station to : changed) {
                const RankVector onward = headquarters.contains(to)
                                              ? RankVector{}
                                              : chart[to] * terrain.passage[to] - terrain.toll[to];
                const RankVector offer = higher(terrain.prize[to], onward) * fade;
                if (higher(offer - offered[to], {}).sum() > negligible) {
                    offered[to] = offer;
                    for (const Station from : sights_[to]) {
                        chart[from] = higher(chart[from], offer);
                    }
                    reached |= sights_[to];
                }
            }
            changed = reached;
        }
        return chart;
    }

    /// The best posts are beside the flag, or one move from such a station.
    void postGuards(Siege& siege, Station flag) const {
        constexpr int farthest = 4;
        float chance = temperament_.guardPower * outlook_.units[flag]->odds[Rank::Flag];
        StationSet ring = stations[flag].neighbours;
        StationSet passed = headquarters;
        for (int moves = 0; moves <= farthest && chance > 0.01F; ++moves) {
            passed |= ring;
            StationSet next;
            for (const Station station : ring) {
                const bool sheltered = camps.contains(station);
                siege.posts[station] += chance * (sheltered ? 1 : temperament_.openGuard);
                if (moves <= 1 && !sheltered) {
                    siege.blocks[station] +=
                        chance * (moves == 0 ? temperament_.doorBlock : temperament_.pathBlock);
                }
                const bool mined = outlook_.units[station] && !outlook_.movers.contains(station);
                next |= mined ? stations[station].neighbours : sights_[station];
            }
            ring = next - passed;
            chance *= moves == 0 ? 1 : temperament_.guardFade;
        }
    }

    const Outlook& outlook_;
    const Temperament& temperament_;
    const Occupancy& occupancy_;
    PerStation<StationSet> sights_{};
};

} // namespace

void drawCharts(Outlook& outlook) {
    const Surveyor surveyor(outlook);
    outlook.places = {surveyor.placesFor(0), surveyor.placesFor(1)};
    for (const Seat seat : allSeats) {
        if (outlook.view.standing.isPlaying(seat)) {
            outlook.sieges[seat] = surveyor.siegeOf(seat);
        }
    }
}

} // namespace lianqi::junqi
