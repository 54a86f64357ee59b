#pragma once

#include <optional>
#include <span>
#include <string>

#include "engine/core/cell.hpp"
#include "engine/junqi/piece.hpp"
#include "engine/junqi/station_set.hpp"

namespace lianqi::junqi {

inline constexpr int gridSide = 17;
inline constexpr int zoneRows = 6;
inline constexpr int zoneColumns = 5;

enum class StationKind : std::uint8_t { Post, Camp, Headquarters };

struct StationInfo {
    Cell cell;
    StationKind kind = StationKind::Post;
    /// None for the nine stations of the centre.
    std::optional<Seat> zone;
    /// As the zone's owner sees it: row 0 is the front, and column 0 the left.
    int row = 0;
    int column = 0;
    StationSet neighbours;
    /// Those of the neighbours that a railway leads to.
    StationSet railNeighbours;
};

/// A curve is a railway too.
enum class LinkKind : std::uint8_t { Road, Railway, Curve };

struct Link {
    Station first = 0;
    Station second = 0;
    LinkKind kind = LinkKind::Road;
};

/// The stations along which any piece may ride without turning, in order.
struct RailwayLine {
    std::array<Station, 13> stops{};
    int length = 0;

    constexpr const Station* begin() const { return stops.data(); }
    constexpr const Station* end() const { return stops.data() + length; }
};

inline constexpr int linkCount = 288;
inline constexpr int lineCount = 18;

extern const PerStation<StationInfo> stations;
extern const std::array<Link, linkCount> links;
extern const std::array<RailwayLine, lineCount> railwayLines;
/// For lists that people read.
extern const PerStation<Station> readingOrder;

extern const StationSet railway;
extern const StationSet camps;
extern const StationSet headquarters;
extern const PerSeat<StationSet> zones;

std::optional<Station> stationAt(Cell cell);

/// The station at a seat's own row and column.
Station stationAt(Seat seat, int row, int column);

/// Throws Error if the cell is not a station.
Station requireStation(Cell cell);

std::string stationName(Station station);
Station parseStation(std::string_view name);

} // namespace lianqi::junqi
