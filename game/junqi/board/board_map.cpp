#include "game/junqi/board/board_map.hpp"

#include <numbers>

namespace lianqi::junqi {
namespace {

constexpr int middle = gridSide / 2;

/// Each zone stands a little off the centre, so that the curves between the zones can be seen.
double spread(int offset) {
    constexpr int frontRow = 3;
    constexpr double moat = 0.2;
    return offset + (std::abs(offset) >= frontRow ? std::copysign(moat, offset) : 0);
}

Cell turned(Cell offset, int quarters) {
    for (int quarter = 0; quarter < quarters; ++quarter) {
        offset = {offset.column, -offset.row};
    }
    return offset;
}

} // namespace

BoardMap::BoardMap(Rect area, Seat bottom) : bottom_(bottom) {
    const double row = std::min(area.width / shape.x, area.height / shape.y);
    bounds_ = Rect::around(area.center(), shape * row);
    pitch_ = {row * shape.x / shape.y, row};
}

BoardMap BoardMap::closeUp(Rect area, const StationSet& shown, double largestRow) {
    const BoardMap unit(Rect::around({}, shape), Seat::South);
    Point least = shape;
    Point most = shape * -1;
    for (const Station station : shown) {
        const Point at = unit.at(station);
        least = {std::min(least.x, at.x), std::min(least.y, at.y)};
        most = {std::max(most.x, at.x), std::max(most.y, at.y)};
    }
    const Point span = most - least + unit.pitch() * 1.4;
    const double row = std::min({area.width / span.x, area.height / span.y, largestRow});
    return {Rect::around(area.center() - lerp(least, most, 0.5) * row, shape * row), Seat::South};
}

Cell BoardMap::offsetOf(Station station) const {
    return turned(stations[station].cell + Cell{-middle, -middle}, static_cast<int>(bottom_));
}

Point BoardMap::at(Station station) const {
    // Leaves a strip along the bottom for the coordinates.
    constexpr double shift = 0.14;
    const Cell offset = offsetOf(station);
    return bounds_.center() +
           Point{spread(offset.column) * pitch_.x, (spread(offset.row) - shift) * pitch_.y};
}

std::vector<Point> BoardMap::pathOf(const Route& route) const {
    constexpr int chords = 10;
    std::vector<Point> path;
    for (std::size_t stop = 0; stop < route.size(); ++stop) {
        const Station from = route[stop == 0 ? 0 : stop - 1];
        const Point start = at(from);
        const Point end = at(route[stop]);
        if (start.x != end.x && start.y != end.y && stations[from].railNeighbours.contains(route[stop])) {
            const Cell offset = offsetOf(from);
            const bool leavesUpright = std::abs(offset.row) > std::abs(offset.column);
            const Point hub = leavesUpright ? Point{end.x, start.y} : Point{start.x, end.y};
            for (int chord = 1; chord < chords; ++chord) {
                const Point turn = Point::atAngle(std::numbers::pi / 2 * chord / chords);
                path.push_back(hub + (start - hub) * turn.x + (end - hub) * turn.y);
            }
        }
        path.push_back(end);
    }
    return path;
}

Station BoardMap::stepFrom(Station station, int rows, int columns) const {
    const Cell step = turned({rows, columns}, 4 - static_cast<int>(bottom_));
    Cell cell = stations[station].cell;
    for (int count = 0; count < gridSide; ++count) {
        cell = cell + step;
        if (const std::optional<Station> next = stationAt(cell)) {
            return *next;
        }
    }
    return station;
}

} // namespace lianqi::junqi
