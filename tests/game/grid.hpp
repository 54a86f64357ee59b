#pragma once

#include "engine/core/cell.hpp"
#include "tests/game/harness.hpp"

namespace lianqi::test {

/// The middle of a cell, on a screen whose board has square cells in `columns`.
inline Point cellPoint(Harness& game, int columns, Cell cell) {
    const Rect grid = game.areaOf("grid");
    return grid.corner() + Point{cell.column + 0.5, cell.row + 0.5} * (grid.width / columns);
}

/// Clicks both cells of a move such as "a1-c4".
inline void clickPair(Harness& game, int columns, std::string_view move) {
    const auto [first, second] = parsePair(move);
    game.clickAt(cellPoint(game, columns, first));
    game.clickAt(cellPoint(game, columns, second));
}

} // namespace lianqi::test
