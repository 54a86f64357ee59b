#include "engine/junqi/layout.hpp"

#include <algorithm>

namespace lianqi::junqi {

Message placementRefusal(Rank rank, Place place) {
    const StationInfo& station = stations[stationOf(Seat::South, place)];
    if (station.kind == StationKind::Camp) {
        return "the camps start empty"_msg;
    }
    if (rank == Rank::Flag && station.kind != StationKind::Headquarters) {
        return "the flag must be in a headquarters"_msg;
    }
    if (rank == Rank::Mine && station.row < zoneRows - 2) {
        return "mines must be in the last two rows"_msg;
    }
    if (rank == Rank::Bomb && station.row == 0) {
        return "a bomb may not be in the front row"_msg;
    }
    return {};
}

Message Layout::refusal() const {
    for (Place place = 0; place < placeCount; ++place) {
        if (Message why = places[place] ? placementRefusal(*places[place], place) : Message(); !why.empty()) {
            return why;
        }
    }
    for (const Rank rank : allRanks) {
        if (const auto count = std::ranges::count(places, rank); count != armyCounts[rank]) {
            return "{}: there are {}, but an army has {}"_msg(titleOf(rank), count, armyCounts[rank]);
        }
    }
    return {};
}

Message Layout::swapRefusal(Place first, Place second) const {
    Message why = places[first] ? placementRefusal(*places[first], second) : Message();
    return why.empty() && places[second] ? placementRefusal(*places[second], first) : why;
}

Layout Layout::mirrored() const {
    Layout mirror;
    for (Place place = 0; place < placeCount; ++place) {
        mirror.places[mirrorOf(place)] = places[place];
    }
    return mirror;
}

} // namespace lianqi::junqi
