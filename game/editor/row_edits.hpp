#pragma once

#include "engine/core/cell.hpp"
#include "engine/level/grid.hpp"

// Drawing on a board that is written as rows of text.
namespace lianqi {

enum class Edge { Top, Bottom, Left, Right };

struct Mirrors {
    bool leftRight = false;
    bool topBottom = false;
};

bool isOn(const Rows& rows, Cell cell);

/// With no gaps, however fast the pointer went.
std::vector<Cell> cellsAlong(Cell from, Cell to);
std::vector<Cell> cellsInBox(Cell corner, Cell opposite);
/// The cells that have the symbol of `start`, and are joined to it side by side.
std::vector<Cell> regionOf(const Rows& rows, Cell start);

/// Cells off the board are skipped.
Rows painted(Rows rows, const std::vector<Cell>& cells, char symbol, Mirrors mirrors);

/// Leaves `blank` wherever the marker was. Nothing changes if the cell is off the board.
Rows markerMoved(Rows rows, Cell cell, char marker, char blank);

Rows grown(Rows rows, Edge edge, char symbol);
Rows shrunk(Rows rows, Edge edge);

} // namespace lianqi
