#pragma once

#include <initializer_list>

#include "engine/junqi/board.hpp"

namespace lianqi::junqi {

/// The board, worked out while compiling. Only files that build tables from it include this.
///
/// The railway round each zone is a ring of 16 stations, so the four rings fill one 64-bit word, and a step
/// along all of them at once is a rotation. The nine centre stations follow, and then those off the railway.
class BoardPlan {
public:
    static constexpr Station noStation = -1;
    static constexpr int ringLength = 16;
    static constexpr int ringStations = 4 * ringLength;
    static constexpr int railStations = ringStations + 9;

    PerStation<StationInfo> stations{};
    std::array<Link, linkCount> links{};
    std::array<RailwayLine, lineCount> lines{};
    std::array<std::array<Station, gridSide>, gridSide> grid{};

    constexpr BoardPlan() {
        for (auto& row : grid) {
            row.fill(noStation);
        }
        addStations();
        for (const Seat seat : allSeats) {
            addLines(seat);
        }
        for (const Seat seat : allSeats) {
            addRoads(seat);
        }
    }

    /// Where a seat's own row and column are on the grid. Rows before the front one are negative.
    static constexpr Cell cellOf(Seat seat, int row, int column) {
        Cell cell{11 + row, 6 + column};
        for (int turns = static_cast<int>(seat); turns > 0; --turns) {
            cell = {gridSide - 1 - cell.column, cell.row};
        }
        return cell;
    }

    constexpr Station at(Seat seat, int row, int column) const {
        const Cell cell = cellOf(seat, row, column);
        return grid[cell.row][cell.column];
    }

private:
    static constexpr StationKind kindOf(int row, int column) {
        const bool flank = column == 1 || column == 3;
        if (((row == 1 || row == 3) && flank) || (row == 2 && column == 2)) {
            return StationKind::Camp;
        }
        return row == zoneRows - 1 && flank ? StationKind::Headquarters : StationKind::Post;
    }

    constexpr void add(const StationInfo& info) {
        if (grid[info.cell.row][info.cell.column] == noStation) {
            grid[info.cell.row][info.cell.column] = stationsAdded_;
            stations[stationsAdded_++] = info;
        }
    }

    constexpr void add(Seat seat, int row, int column) {
        add({cellOf(seat, row, column), kindOf(row, column), seat, row, column});
    }

    constexpr void addStations() {
        for (const Seat seat : allSeats) {
            Cell place;
            for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}}) {
                for (int i = 0; i < ringLength / 4; ++i) {
                    add(seat, place.row, place.column);
                    place = {place.row + step.row, place.column + step.column};
                }
            }
        }
        for (int i = 0; i < 9; ++i) {
            add({.cell = {6 + i / 3 * 2, 6 + i % 3 * 2}});
        }
        // The last station is a headquarters, so that every piece that can move is in the first two words.
        for (const bool withHeadquarters : {false, true}) {
            for (const Seat seat : allSeats) {
                for (int place = 0; place < zoneRows * zoneColumns; ++place) {
                    const int row = place / zoneColumns;
                    const int column = place % zoneColumns;
                    if (withHeadquarters || kindOf(row, column) != StationKind::Headquarters) {
                        add(seat, row, column);
                    }
                }
            }
        }
    }

    constexpr void join(Station first, Station second, LinkKind kind) {
        if (stations[first].neighbours.contains(second)) {
            return;
        }
        links[linksAdded_++] = {first, second, kind};
        stations[first].neighbours.insert(second);
        stations[second].neighbours.insert(first);
        if (kind != LinkKind::Road) {
            stations[first].railNeighbours.insert(second);
            stations[second].railNeighbours.insert(first);
        }
    }

    /// Straight runs over the grid, each between two of the seat's own places.
    constexpr void addLine(Seat seat, std::initializer_list<std::pair<Cell, Cell>> runs) {
        RailwayLine& line = lines[linesAdded_++];
        for (const auto& [start, end] : runs) {
            LinkKind kind = LinkKind::Curve;
            for (int row = start.row; row >= end.row; --row) {
                for (int column = start.column; column <= end.column; ++column) {
                    const Station stop = at(seat, row, column);
                    if (stop == noStation) {
                        continue;
                    }
                    if (line.length > 0) {
                        join(line.stops[line.length - 1], stop, kind);
                    }
                    line.stops[line.length++] = stop;
                    kind = LinkKind::Railway;
                }
            }
        }
    }

    constexpr void addLines(Seat seat) {
        addLine(seat, {{{0, 0}, {0, 4}}});
        addLine(seat, {{{4, 0}, {4, 4}}});
        addLine(seat, {{{4, 0}, {-10, 0}}});
        addLine(seat, {{{4, 4}, {0, 4}}, {{-1, 5}, {-1, 9}}});
        if (seat < Seat::North) {
            addLine(seat, {{{0, 2}, {-6, 2}}});
        }
    }

    constexpr void addRoads(Seat seat) {
        for (int place = 0; place < zoneRows * zoneColumns; ++place) {
            const int row = place / zoneColumns;
            const int column = place % zoneColumns;
            const Station here = at(seat, row, column);
            if (row + 1 < zoneRows) {
                join(here, at(seat, row + 1, column), LinkKind::Road);
            }
            if (column + 1 < zoneColumns) {
                join(here, at(seat, row, column + 1), LinkKind::Road);
            }
            if (kindOf(row, column) == StationKind::Camp) {
                for (const Cell step : {Cell{-1, -1}, Cell{-1, 1}, Cell{1, -1}, Cell{1, 1}}) {
                    join(here, at(seat, row + step.row, column + step.column), LinkKind::Road);
                }
            }
        }
    }

    int stationsAdded_ = 0;
    int linksAdded_ = 0;
    int linesAdded_ = 0;
};

inline constexpr BoardPlan plan;

} // namespace lianqi::junqi
