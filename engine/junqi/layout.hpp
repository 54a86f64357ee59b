#pragma once

#include <optional>

#include "engine/core/random.hpp"
#include "engine/junqi/board.hpp"

namespace lianqi::junqi {

/// One of a zone's 30 places, as its owner sees them: front row first, from the left.
using Place = int;

inline constexpr int placeCount = zoneRows * zoneColumns;

inline Station stationOf(Seat seat, Place place) {
    return stationAt(seat, place / zoneColumns, place % zoneColumns);
}

/// For a station in a zone.
inline Place placeOf(Station station) {
    return stations[station].row * zoneColumns + stations[station].column;
}

constexpr Place mirrorOf(Place place) {
    return place + zoneColumns - 1 - 2 * (place % zoneColumns);
}

/// Why a piece may not start the game on a place. Empty if it may.
Message placementRefusal(Rank rank, Place place);

/// How one army is set up, for any seat.
struct Layout {
    std::array<std::optional<Rank>, placeCount> places{};

    /// Why this is not a whole army, legally set up. Empty if it is.
    Message refusal() const;

    /// Why the pieces on two places may not change places. Empty if they may.
    Message swapRefusal(Place first, Place second) const;

    Layout mirrored() const;

    bool operator==(const Layout&) const = default;
};

/// A layout that a practised player might choose: the flag guarded, bombs behind big pieces, a firm front.
Layout randomLayout(Random& random);

} // namespace lianqi::junqi
