#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <utility>

namespace lianqi {

/// A place on a grid, counted from zero at the top left. Cells sort in reading order.
struct Cell {
    int row = 0;
    int column = 0;

    auto operator<=>(const Cell&) const = default;
    Cell operator+(Cell step) const { return {row + step.row, column + step.column}; }
};

/// As in a spreadsheet: a1, b1, … z1, aa1.
std::string cellName(Cell cell);

/// Throws if `name` is not a cell's name. Whether the cell is on a board is the caller's to check.
Cell parseCell(std::string_view name);

/// "a1-c4"
std::string pairName(Cell first, Cell second);
std::pair<Cell, Cell> parsePair(std::string_view name);

} // namespace lianqi
