#include "engine/link/reach.hpp"

namespace lianqi::link {
namespace {

/// Visits the tiles at the end of lines whose first and last legs run along `axis`.
void scan(const Board& board, Axis axis, int home, Mask firstLeg, auto&& visit) {
    const int lineCount = axis == Axis::Horizontal ? board.height() : board.width();
    for (const int step : {-1, 1}) {
        Mask middleLegs = firstLeg;
        for (int line = home + step; middleLegs != 0 && line >= 0 && line < lineCount; line += step) {
            const Mask filled = board.filled(axis, line);
            Mask ends = middleLegs;
            middleLegs &= ~filled;
            for (Mask corners = middleLegs; corners != 0;) {
                const Mask lastLeg = runAround(firstPlace(corners), filled);
                ends |= lastLeg << 1U | lastLeg >> 1U;
                corners &= ~lastLeg;
            }
            forEachPlace(ends & board.tiles(axis, line),
                         [&](int place) { visit(cellOn(axis, line, place)); });
        }
    }
}

} // namespace

std::vector<Cell> tilesInSight(const Board& board, Cell from) {
    std::vector<Cell> cells;
    std::array<Mask, maxSide> seen{};
    const auto add = [&](Cell cell) {
        if ((seen[cell.row] & bitOf(cell.column)) == 0) {
            seen[cell.row] |= bitOf(cell.column);
            cells.push_back(cell);
        }
    };
    const Reach reach = reachOf(board, from);
    scan(board, Axis::Horizontal, from.row, reach.inRow, add);
    scan(board, Axis::Vertical, from.column, reach.inColumn, add);
    return cells;
}

} // namespace lianqi::link
