#pragma once

#include <vector>

#include "engine/junqi/movement.hpp"
#include "game/platform/geometry.hpp"

namespace lianqi::junqi {

/// 0 for the same seat, 1 for that on its right, 2 for that opposite, and 3 for that on its left.
constexpr int placesBetween(Seat from, Seat to) {
    return (static_cast<int>(to) - static_cast<int>(from) + 4) % 4;
}

/// Where the stations lie on screen, once the board is fitted in an area and turned to put a seat at the
/// bottom.
class BoardMap {
public:
    /// The board's shape, in rows: it is a little wider than tall, as the pieces are.
    static constexpr Point shape{19.2, 17.8};

    BoardMap(Rect area, Seat bottom);

    /// South at the bottom, and as close as keeps these stations in the area, up to `largestRow` units a row.
    /// The rest of the board may reach past the area.
    static BoardMap closeUp(Rect area, const StationSet& shown, double largestRow);

    Rect bounds() const { return bounds_; }
    Seat bottom() const { return bottom_; }
    /// From one station of a zone to the next, across and down.
    Point pitch() const { return pitch_; }
    double pieceWidth() const { return pitch_.x * 0.88; }

    /// Rows and columns from the middle of the board, as it is turned.
    Cell offsetOf(Station station) const;
    Point at(Station station) const;
    Rect cellOf(Station station) const { return Rect::around(at(station), pitch_); }

    /// The line through the stations of a route, which follows the curves.
    std::vector<Point> pathOf(const Route& route) const;

    /// The next station straight up, down, left or right on screen; the same one at the edge.
    Station stepFrom(Station station, int rows, int columns) const;

private:
    Rect bounds_;
    Point pitch_;
    Seat bottom_;
};

} // namespace lianqi::junqi
