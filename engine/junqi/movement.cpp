#include "engine/junqi/movement.hpp"

#include <cstring>

#include "engine/junqi/board_plan.hpp"

// Listing moves is mostly a fight against mispredicted branches, so nothing here asks whether a move is legal
// before writing it down. Every station has its moves ready in a table: steps along roads, and rides, one for
// each way out along a railway line. A step is always written, and the end of the list advances by one or by
// nothing. A ride is always copied whole, and the end advances by the distance to the first piece in the way,
// which is a count of zeros in that line's bits. Spare slots hold moves that can never be legal.

namespace lianqi::junqi {
namespace {

constexpr int maxRoads = 8;
constexpr int maxRoadsFromRailway = 4;

struct Step {
    Move move{};
    /// A piece of either team blocks a camp.
    std::uint8_t campMask = 0;
};

struct Ride {
    std::array<Move, 12> moves{};
    std::uint8_t line = 0;
    std::uint8_t firstBit = 0;
    /// A curve starts along a straight line, whose ride lists those stations. They are not in `moves`.
    std::uint8_t shared = 0;
    std::uint32_t endBit = 1;
};

struct Exits {
    std::array<std::array<Step, maxRoads>, stationCount> steps{};
    std::array<std::array<Ride, 4>, BoardPlan::railStations> rides{};

    constexpr Exits() {
        for (Station from = 0; from < stationCount; ++from) {
            addSteps(from);
        }
        PerStation<StationSet> listed{};
        for (int line = 0; line < lineCount; ++line) {
            for (int stop = 0; stop < plan.lines[line].length; ++stop) {
                addRide(line, stop, 1, listed);
                addRide(line, stop, -1, listed);
            }
        }
    }

    constexpr void addSteps(Station from) {
        steps[from].fill({{from, from}});
        int count = 0;
        for (const Station to : plan.stations[from].neighbours - plan.stations[from].railNeighbours) {
            const bool camp = plan.stations[to].kind == StationKind::Camp;
            steps[from][count++] = {{from, to}, static_cast<std::uint8_t>(camp ? 0xff : 0)};
        }
    }

    constexpr void addRide(int index, int start, int way, PerStation<StationSet>& listed) {
        const RailwayLine& line = plan.lines[index];
        const Station from = line.stops[start];
        const int firstBit = way > 0 ? start + 1 : Occupancy::reversedLine + line.length - start;
        Ride ride{.line = static_cast<std::uint8_t>(index), .firstBit = static_cast<std::uint8_t>(firstBit)};
        int count = 0;
        for (int stop = start + way; stop >= 0 && stop < line.length; stop += way) {
            ride.endBit <<= 1U;
            if (listed[from].contains(line.stops[stop])) {
                ++ride.shared;
            } else {
                listed[from].insert(line.stops[stop]);
                ride.moves[count++] = {from, line.stops[stop]};
            }
        }
        for (Ride& slot : rides[from]) {
            if (count > 0 && slot.endBit == 1) {
                slot = ride;
                break;
            }
        }
    }
};

constexpr Exits exits;

/// Writes one team's moves, each method returning the new end of the list.
class Lister {
public:
    Lister(const Occupancy& occupancy, int team)
        : occupancy_(occupancy),
          friends_(occupancy.linesOf(team)),
          enemies_(occupancy.linesOf(1 - team)),
          teamBit_(Occupancy::teamBit(team)) {}

    template <int Count>
    Move* steps(Station from, Move* end) const {
        for (int i = 0; i < Count; ++i) {
            const Step& step = exits.steps[from][i];
            *end = step.move;
            end += (occupancy_.markAt(step.move.to) & (teamBit_ | step.campMask)) == 0 ? 1 : 0;
        }
        return end;
    }

    Move* rides(Station from, Move* end) const {
        for (const Ride& ride : exits.rides[from]) {
            std::memcpy(end, ride.moves.data(), sizeof ride.moves);
            end += lengthOf(ride);
        }
        return end;
    }

    int lengthOf(const Ride& ride) const {
        // A ride stops before a friend, and one station later at an enemy.
        const std::uint32_t stops = friends_[ride.line] | enemies_[ride.line] << 1U;
        return std::max(std::countr_zero(stops >> ride.firstBit | ride.endBit) - ride.shared, 0);
    }

private:
    const Occupancy& occupancy_;
    const Occupancy::Lines& friends_;
    const Occupancy::Lines& enemies_;
    unsigned teamBit_;
};

} // namespace

MoveList::MoveList(const Occupancy& occupancy, const StationSet& movers, const StationSet& engineers) {
    if (movers.empty()) {
        return;
    }
    const int team = occupancy.teamAt(movers.first());
    const Lister lister(occupancy, team);
    Move* end = moves_.data();
    for (const Station from : (movers & railway) - engineers) {
        end = lister.rides(from, lister.steps<maxRoadsFromRailway>(from, end));
    }
    for (const Station from : movers - railway) {
        end = lister.steps<maxRoads>(from, end);
    }
    for (const Station from : movers& railway& engineers) {
        end = lister.steps<maxRoadsFromRailway>(from, end);
        for (const Station to : railReach(occupancy, from) - occupancy.ofTeam(team)) {
            *end++ = {from, to};
        }
    }
    size_ = static_cast<int>(end - moves_.data());
}

StationSet targetsOf(const Occupancy& occupancy, Station from, Rank rank) {
    if (!isMobile(rank) || headquarters.contains(from)) {
        return {};
    }
    const int team = occupancy.teamAt(from);
    StationSet targets = stations[from].neighbours;
    if (from < BoardPlan::railStations && rank == Rank::Engineer) {
        targets |= railReach(occupancy, from);
    } else if (from < BoardPlan::railStations) {
        const Lister lister(occupancy, team);
        for (const Ride& ride : exits.rides[from]) {
            for (const Move move : std::span(ride.moves).first(lister.lengthOf(ride))) {
                targets.insert(move.to);
            }
        }
    }
    return targets - occupancy.ofTeam(team) - (occupancy.ofTeam(1 - team) & camps);
}

} // namespace lianqi::junqi
