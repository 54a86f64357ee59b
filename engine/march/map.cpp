#include "engine/march/map.hpp"

#include <algorithm>

namespace lianqi::march {

Terrain terrainOf(char symbol) {
    const auto* found = std::ranges::find(terrainSymbols, symbol);
    return found == terrainSymbols.end() ? Terrain::Plain
                                         : static_cast<Terrain>(found - terrainSymbols.begin());
}

Map::Map(const Rows& rows, Grid grid)
    : grid_(grid),
      width_(static_cast<int>(rows.front().size())),
      height_(static_cast<int>(rows.size())),
      cells_((width_ + 2) * (height_ + 2), Terrain::Wall) {
    for (int row = 0; row < height_; ++row) {
        std::ranges::transform(rows[row], cells_.begin() + indexOf({row, 0}), terrainOf);
        for (auto [symbol, cell] : {std::pair(startSymbol, &start_), std::pair(endSymbol, &end_)}) {
            if (const std::size_t column = rows[row].find(symbol); column != std::string::npos) {
                *cell = Cell{row, static_cast<int>(column)};
            }
        }
    }
}

std::optional<int> Map::stepCost(Cell from, Cell to) const {
    std::optional<int> found;
    forEachStep(from, [&](Cell next, int /*way*/, int cost) {
        if (next == to) {
            found = cost;
        }
    });
    return found;
}

Message Map::refusal(Cell from, Cell to) const {
    if (!contains(to)) {
        return "{} is off the board"_msg(cellName(to));
    }
    if (at(to) == Terrain::Wall) {
        return "{} is a wall"_msg(cellName(to));
    }
    const Cell offset{to.row - from.row, to.column - from.column};
    if (const auto ways = waysFrom(grid_, from.row); std::ranges::find(ways, offset) != ways.end()) {
        return "a diagonal step cannot cut the corner of a wall"_msg;
    }
    if (grid_ == Grid::Square4 && std::abs(offset.row) == 1 && std::abs(offset.column) == 1) {
        return "this map has no diagonal steps"_msg;
    }
    return "{} is not next to {}"_msg(cellName(to), cellName(from));
}

Rows Map::rows() const {
    Rows rows(height_, std::string(width_, ' '));
    for (int index = 0; index < height_; ++index) {
        std::ranges::transform(row(index), rows[index].begin(), symbolOf);
    }
    for (const auto& [symbol, cell] : {std::pair(startSymbol, start_), std::pair(endSymbol, end_)}) {
        if (cell) {
            rows[cell->row][cell->column] = symbol;
        }
    }
    return rows;
}

} // namespace lianqi::march
