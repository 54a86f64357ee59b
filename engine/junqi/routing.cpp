#include <algorithm>

#include "engine/junqi/board_plan.hpp"
#include "engine/junqi/movement.hpp"

// An engineer's search is a breadth-first flood of the railway, done for a whole layer at once. A step along
// the four rings is two rotations of one word. All other links touch a zone's front row or the centre, and
// small tables give the neighbours of every subset of those. A route floods back from its end, keeping each
// layer, and then walks down the layers from its start.

namespace lianqi::junqi {
namespace {

/// A set of railway stations.
struct Rails {
    std::uint64_t rings = 0;
    std::uint64_t centre = 0;

    static constexpr Rails of(const StationSet& set) { return {set.words[0], set.words[1] & 511U}; }
    constexpr StationSet set() const { return {{rings, centre, 0}}; }
    constexpr bool empty() const { return (rings | centre) == 0; }
    constexpr Rails operator|(Rails other) const { return {rings | other.rings, centre | other.centre}; }
    constexpr Rails operator&(Rails other) const { return {rings & other.rings, centre & other.centre}; }
    constexpr Rails operator-(Rails other) const { return {rings & ~other.rings, centre & ~other.centre}; }
};

/// The railway neighbours of each subset of `Count` stations, starting at `first`.
template <int Count>
constexpr std::array<Rails, 1U << Count> neighbourTable(Station first) {
    std::array<Rails, 1U << Count> table{};
    for (unsigned subset = 1; subset < table.size(); ++subset) {
        table[subset] = table[subset & (subset - 1)] |
                        Rails::of(plan.stations[first + std::countr_zero(subset)].railNeighbours);
    }
    return table;
}

constexpr int ringLength = BoardPlan::ringLength;
constexpr auto besideCentre = neighbourTable<9>(BoardPlan::ringStations);
constexpr std::array besideFront{neighbourTable<zoneColumns>(0), neighbourTable<zoneColumns>(ringLength),
                                 neighbourTable<zoneColumns>(2 * ringLength),
                                 neighbourTable<zoneColumns>(3 * ringLength)};

/// Moves every station `Steps` places round its own ring.
template <int Steps>
constexpr std::uint64_t rotated(std::uint64_t rings) {
    constexpr std::uint64_t wrapped = 0x0001'0001'0001'0001U * ((1U << Steps) - 1);
    return (rings << Steps & ~wrapped) | (rings >> (ringLength - Steps) & wrapped);
}

Rails beside(Rails rails) {
    Rails next = besideCentre[rails.centre];
    next.rings |= rotated<1>(rails.rings) | rotated<ringLength - 1>(rails.rings);
    for (int zone = 0; zone < 4; ++zone) {
        next = next | besideFront[zone][rails.rings >> (zone * ringLength) & 31U];
    }
    return next;
}

/// Spreads from `reached` through the stations that are not taken.
Rails flooded(Rails reached, Rails taken) {
    for (Rails layer = reached - taken; !layer.empty();) {
        const Rails next = beside(layer);
        layer = next - reached - taken;
        reached = reached | next;
    }
    return reached;
}

constexpr auto lineSets = [] {
    std::array<Rails, lineCount> sets{};
    for (int line = 0; line < lineCount; ++line) {
        for (const Station stop : plan.lines[line]) {
            sets[line] = sets[line] | Rails::of(StationSet::of(stop));
        }
    }
    return sets;
}();

/// The stops from one station to another along a line that has both; else empty.
Route alongLine(Move move) {
    for (const RailwayLine& line : railwayLines) {
        const Station* from = std::ranges::find(line, move.from);
        const Station* to = from == line.end() ? from : std::ranges::find(line, move.to);
        if (to != line.end()) {
            return from < to ? Route(from, to + 1)
                             : Route(std::reverse_iterator(from + 1), std::reverse_iterator(to));
        }
    }
    return {};
}

/// For each station, a bit for each line through it.
constexpr auto linesThrough = [] {
    PerStation<std::uint32_t> lines{};
    for (int line = 0; line < lineCount; ++line) {
        for (const Station stop : plan.lines[line]) {
            lines[stop] |= 1U << line;
        }
    }
    return lines;
}();

Route engineerRoute(const Occupancy& occupancy, Move move) {
    const Rails start = Rails::of(StationSet::of(move.from));
    Rails unseen = Rails::of(railway - occupancy.all()) | start;
    std::vector<Station> route;
    std::array<Rails, BoardPlan::railStations> layers;
    int steps = 0;
    for (Rails layer = Rails::of(StationSet::of(move.to)); (layer & start).empty(); ++steps) {
        if (layer.empty()) {
            return route;
        }
        layers[steps] = layer;
        unseen = unseen - layer;
        layer = beside(layer) & unseen;
    }
    route.reserve(steps + 1);
    route.push_back(move.from);
    while (steps-- > 0) {
        route.push_back((stations[route.back()].railNeighbours & layers[steps].set()).first());
    }
    return route;
}

} // namespace

StationSet railReach(const Occupancy& occupancy, Station from) {
    return flooded(Rails::of(stations[from].railNeighbours), Rails::of(occupancy.all())).set();
}

StationSet reachOf(const StationSet& from, const StationSet& taken, bool engineer) {
    StationSet reached;
    std::uint32_t lines = 0;
    for (const Station station : from) {
        reached |= stations[station].neighbours;
        lines |= linesThrough[station];
    }
    const Rails starts = Rails::of(from);
    if (engineer) {
        return reached | flooded(beside(starts), Rails::of(taken)).set();
    }
    for (; lines != 0; lines &= lines - 1) {
        // No link joins two stops of a line but the line's own, so a ride is a flood that keeps to it.
        const Rails line = lineSets[std::countr_zero(lines)];
        reached |=
            (flooded(beside(starts & line), Rails::of(taken) | (Rails::of(railway) - line)) & line).set();
    }
    return reached;
}

Route routeOf(const Occupancy& occupancy, Move move) {
    if (stations[move.from].neighbours.contains(move.to)) {
        return {move.from, move.to};
    }
    if (move.from == move.to || !railway.contains(move.from) || !railway.contains(move.to)) {
        return {};
    }
    if ((linesThrough[move.from] & linesThrough[move.to]) != 0) {
        Route ride = alongLine(move);
        if (std::all_of(ride.begin() + 1, ride.end() - 1,
                        [&](Station stop) { return occupancy.isEmpty(stop); })) {
            return ride;
        }
    }
    return engineerRoute(occupancy, move);
}

bool turnsOnRailway(const Route& route) {
    std::uint32_t lines = ~0U;
    for (const Station station : route) {
        lines &= linesThrough[station];
    }
    return route.size() > 2 && lines == 0;
}

} // namespace lianqi::junqi
