#include "game/editor/row_edits.hpp"

#include <algorithm>
#include <cmath>

namespace lianqi {

bool isOn(const Rows& rows, Cell cell) {
    return cell.row >= 0 && cell.row < std::ssize(rows) && cell.column >= 0 &&
           cell.column < std::ssize(rows.front());
}

std::vector<Cell> cellsAlong(Cell from, Cell to) {
    const int steps = std::max({std::abs(to.row - from.row), std::abs(to.column - from.column), 1});
    std::vector<Cell> cells;
    for (int step = 0; step <= steps; ++step) {
        const auto between = [&](int start, int end) {
            return static_cast<int>(std::lround(std::lerp(start, end, 1.0 * step / steps)));
        };
        cells.push_back({between(from.row, to.row), between(from.column, to.column)});
    }
    return cells;
}

std::vector<Cell> cellsInBox(Cell corner, Cell opposite) {
    std::vector<Cell> cells;
    for (int row = std::min(corner.row, opposite.row); row <= std::max(corner.row, opposite.row); ++row) {
        for (int column = std::min(corner.column, opposite.column);
             column <= std::max(corner.column, opposite.column); ++column) {
            cells.push_back({row, column});
        }
    }
    return cells;
}

std::vector<Cell> regionOf(const Rows& rows, Cell start) {
    const char symbol = rows[start.row][start.column];
    Rows unvisited = rows;
    unvisited[start.row][start.column] = '\0';
    std::vector<Cell> region{start};
    for (std::size_t index = 0; index < region.size(); ++index) {
        for (const Cell step : {Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}}) {
            const Cell next = region[index] + step;
            if (isOn(rows, next) && unvisited[next.row][next.column] == symbol) {
                unvisited[next.row][next.column] = '\0';
                region.push_back(next);
            }
        }
    }
    return region;
}

Rows painted(Rows rows, const std::vector<Cell>& cells, char symbol, Mirrors mirrors) {
    const int lastRow = static_cast<int>(rows.size()) - 1;
    const int lastColumn = static_cast<int>(rows.front().size()) - 1;
    for (const Cell cell : cells) {
        if (!isOn(rows, cell)) {
            continue;
        }
        for (const int row : {cell.row, mirrors.topBottom ? lastRow - cell.row : cell.row}) {
            rows[row][cell.column] = symbol;
            rows[row][mirrors.leftRight ? lastColumn - cell.column : cell.column] = symbol;
        }
    }
    return rows;
}

Rows markerMoved(Rows rows, Cell cell, char marker, char blank) {
    if (isOn(rows, cell)) {
        for (std::string& row : rows) {
            std::ranges::replace(row, marker, blank);
        }
        rows[cell.row][cell.column] = marker;
    }
    return rows;
}

Rows grown(Rows rows, Edge edge, char symbol) {
    if (edge == Edge::Top || edge == Edge::Bottom) {
        rows.insert(edge == Edge::Top ? rows.begin() : rows.end(), std::string(rows.front().size(), symbol));
        return rows;
    }
    for (std::string& row : rows) {
        row.insert(edge == Edge::Left ? row.begin() : row.end(), symbol);
    }
    return rows;
}

Rows shrunk(Rows rows, Edge edge) {
    if (edge == Edge::Top || edge == Edge::Bottom) {
        rows.erase(edge == Edge::Top ? rows.begin() : rows.end() - 1);
        return rows;
    }
    for (std::string& row : rows) {
        row.erase(edge == Edge::Left ? row.begin() : row.end() - 1);
    }
    return rows;
}

} // namespace lianqi
