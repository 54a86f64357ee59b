#include "engine/junqi/board.hpp"

#include "engine/core/text.hpp"
#include "engine/junqi/board_plan.hpp"

namespace lianqi::junqi {
namespace {

constexpr StationSet stationsWhere(auto&& holds) {
    StationSet set;
    for (Station station = 0; station < stationCount; ++station) {
        if (holds(plan.stations[station])) {
            set.insert(station);
        }
    }
    return set;
}

} // namespace

constexpr PerStation<StationInfo> stations = plan.stations;
constexpr std::array<Link, linkCount> links = plan.links;
constexpr std::array<RailwayLine, lineCount> railwayLines = plan.lines;

constexpr PerStation<Station> readingOrder = [] {
    PerStation<Station> order{};
    int count = 0;
    for (const auto& row : plan.grid) {
        for (const Station station : row) {
            if (station != BoardPlan::noStation) {
                order[count++] = station;
            }
        }
    }
    return order;
}();

constexpr StationSet railway = stationsWhere([](const auto& info) { return !info.railNeighbours.empty(); });
constexpr StationSet camps = stationsWhere([](const auto& info) { return info.kind == StationKind::Camp; });
constexpr StationSet headquarters =
    stationsWhere([](const auto& info) { return info.kind == StationKind::Headquarters; });

constexpr PerSeat<StationSet> zones = [] {
    PerSeat<StationSet> all{};
    for (const Seat seat : allSeats) {
        all[seat] = stationsWhere([seat](const auto& info) { return info.zone == seat; });
    }
    return all;
}();

std::optional<Station> stationAt(Cell cell) {
    if (cell.row < 0 || cell.row >= gridSide || cell.column < 0 || cell.column >= gridSide) {
        return std::nullopt;
    }
    const Station station = plan.grid[cell.row][cell.column];
    return station == BoardPlan::noStation ? std::nullopt : std::optional(station);
}

Station stationAt(Seat seat, int row, int column) {
    return plan.at(seat, row, column);
}

Station requireStation(Cell cell) {
    if (const std::optional<Station> station = stationAt(cell)) {
        return *station;
    }
    const auto distance = [cell](Station station) {
        const Cell other = stations[station].cell;
        return std::abs(0LL + cell.row - other.row) + std::abs(0LL + cell.column - other.column);
    };
    Station nearest = readingOrder[0];
    for (const Station station : readingOrder) {
        nearest = distance(station) < distance(nearest) ? station : nearest;
    }
    throw Error("{} is not a station: the nearest is {}"_msg(inQuotes(cellName(cell)), stationName(nearest)));
}

std::string stationName(Station station) {
    return cellName(stations[station].cell);
}

Station parseStation(std::string_view name) {
    return requireStation(parseCell(name));
}

} // namespace lianqi::junqi
