#pragma once

#include <algorithm>

#include "engine/link/board.hpp"

// Every line with at most two turns is three legs, some of which may have no length: out of one tile, across,
// and into the other. If the outer legs are horizontal, the middle one lies in a column that both tiles reach
// along their rows, and that is empty in every row between them. So one AND of two masks, and one more for
// each row between, leaves all such columns at once; likewise with rows and columns exchanged.

namespace lianqi::link {

/// How far a line can go from a cell without turning.
struct Reach {
    Mask inRow;
    Mask inColumn;
    int row;
    int column;

    Cell cell() const { return {row, column}; }
};

inline Reach reachOf(const Board& board, Cell cell) {
    return {runAround(cell.column, board.filled(Axis::Horizontal, cell.row)),
            runAround(cell.row, board.filled(Axis::Vertical, cell.column)), cell.row, cell.column};
}

/// Those of `places` that are empty in every row or column strictly between two.
inline Mask clearBetween(const Board& board, Axis axis, int one, int other, Mask places) {
    const int end = std::max(one, other);
    for (int line = std::min(one, other) + 1; places != 0 && line < end; ++line) {
        places &= ~board.filled(axis, line);
    }
    return places;
}

/// Whether a line with at most two turns joins two different cells, whatever they hold.
inline bool linked(const Board& board, const Reach& one, const Reach& other) {
    const Mask columns = one.inRow & other.inRow;
    const Mask rows = one.inColumn & other.inColumn;
    return (columns | rows) != 0 &&
           (clearBetween(board, Axis::Horizontal, one.row, other.row, columns) != 0 ||
            clearBetween(board, Axis::Vertical, one.column, other.column, rows) != 0);
}

inline bool linked(const Board& board, Pair pair) {
    return linked(board, reachOf(board, pair.first), reachOf(board, pair.second));
}

/// The tiles of any kind that a line with at most two turns joins to `from`, each once.
std::vector<Cell> tilesInSight(const Board& board, Cell from);

} // namespace lianqi::link
