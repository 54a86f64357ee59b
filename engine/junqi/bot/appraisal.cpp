#include "engine/junqi/bot/appraisal.hpp"

#include <algorithm>

#include "engine/junqi/odds/sight.hpp"

// A sketch is worth its score, plus the attacks that each seat has ready, less the peril to each flag. An
// enemy decides on an attack by what our piece looks like, and then meets what it really is. So a small piece
// that looks big is safe, and a bomb that looks small is a trap: the bot bluffs without being told to.

namespace lianqi::junqi {
namespace {

/// The attacks that one seat has ready.
struct Threats {
    /// The best that can be made before its target's seat moves.
    float urgent = 0;
    float best = 0;
    float second = 0;

    void add(float gain, bool isUrgent) {
        urgent = std::max(urgent, isUrgent ? gain : 0);
        second = std::max(second, std::min(best, gain));
        best = std::max(best, gain);
    }

    float worth(const Temperament& temperament) const {
        return (temperament.urgentThreat - temperament.laterThreat) * urgent +
               temperament.laterThreat * best + temperament.secondThreat * second;
    }
};

class Lookout {
public:
    explicit Lookout(const Sketch& sketch) : sketch_(sketch), occupancy_(sketch.occupancy()) {
        StationSet engaged;
        for (const Station station : occupancy_.ofTeam(0)) {
            const StationSet sight = sightFrom(occupancy_, station);
            if (const StationSet foes = sight & occupancy_.ofTeam(1); !foes.empty()) {
                engaged |= foes;
                watch(station, sight);
            }
        }
        for (const Station station : engaged - camps) {
            watch(station, sightFrom(occupancy_, station));
        }
    }

    const Threats& of(Seat seat) const { return threats_[seat]; }

private:
    int waitOf(Seat seat) const { return (static_cast<int>(seat) - static_cast<int>(sketch_.turn())) & 3; }

    void watch(Station station, const StationSet& sight) {
        const int team = occupancy_.teamAt(station);
        const StationSet near = sight & sketch_.movers();
        const StationSet attackers = near & occupancy_.ofTeam(1 - team);
        if (attackers.empty() || camps.contains(station)) {
            return;
        }
        const RankVector exposure = exposureOf(sketch_, sketch_.at(station), near - attackers);
        PerSeat<float> gains{};
        for (const Station attacker : attackers) {
            float& gain = gains[occupancy_.ownerOf(attacker)];
            gain = std::max(gain, dot(sketch_.at(attacker).odds, exposure));
        }
        for (const Seat seat : allSeats) {
            if (gains[seat] > 0) {
                const bool first = waitOf(seat) < waitOf(occupancy_.ownerOf(station));
                threats_[seat].add(gains[seat], first);
            }
        }
    }

    const Sketch& sketch_;
    const Occupancy& occupancy_;
    PerSeat<Threats> threats_{};
};

} // namespace

RankVector exposureOf(const Sketch& sketch, const Unit& unit, const StationSet& guards) {
    const Temperament& temperament = sketch.outlook().temperament;
    RankVector revenge{};
    for (const Station guard : guards) {
        revenge = higher(revenge, sketch.at(guard).bite);
    }
    const RankVector gain = unit.prize - unit.falls * revenge * temperament.revenge;
    return unit.tempts * higher(gain, gain * temperament.ambush);
}

float dangerTo(const Sketch& sketch, const Unit& unit, int team, const StationSet& sight, Station absent) {
    const StationSet near = (sight & sketch.movers()) - StationSet::of(absent);
    const StationSet attackers = near & sketch.occupancy().ofTeam(1 - team);
    float danger = 0;
    if (!attackers.empty()) {
        const RankVector exposure = exposureOf(sketch, unit, near - attackers);
        for (const Station attacker : attackers) {
            danger = std::max(danger, dot(sketch.at(attacker).odds, exposure));
        }
    }
    return danger;
}

RankVector triersOf(const Sketch& sketch, Move move) {
    const Outlook& outlook = sketch.outlook();
    const RankVector& odds = sketch.at(move.from).odds;
    if (sketch.turn() == outlook.seat) {
        return odds;
    }
    // Anyone will throw a piece at an enemy that is about to take the flag.
    const bool desperate =
        !(stations[move.to].neighbours & headquarters & sketch.occupancy().of(sketch.turn())).empty();
    return odds * (desperate ? mobileRanks : sketch.at(move.to).tempts);
}

float appraise(const Sketch& sketch) {
    if (sketch.over()) {
        return sketch.score();
    }
    const Lookout lookout(sketch);
    float prospects = 0;
    for (const Seat seat : allSeats) {
        if (sketch.isPlaying(seat)) {
            const float own =
                lookout.of(seat).worth(sketch.outlook().temperament) - sketch.haze() * sketch.perilTo(seat);
            prospects += sketch.signOf(sketch.occupancy().teamOf(seat)) * own;
        }
    }
    return sketch.score() + prospects * sketch.discount();
}

} // namespace lianqi::junqi
