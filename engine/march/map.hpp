#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/core/cell.hpp"
#include "engine/level/grid.hpp"

namespace lianqi::march {

inline constexpr int maxSide = 1024;

enum class Terrain : std::uint8_t { Plain, Grass, Swamp, Wall };

inline constexpr std::string_view terrainSymbols = ".,~#";
inline constexpr char startSymbol = 'S';
inline constexpr char endSymbol = 'E';

/// The start and the end are plain.
Terrain terrainOf(char symbol);

constexpr char symbolOf(Terrain terrain) {
    return terrainSymbols[static_cast<int>(terrain)];
}

/// What it costs to enter a cell that is no wall.
constexpr int entryCost(Terrain terrain, bool diagonal = false) {
    constexpr std::array<int, 4> straight{10, 12, 17};
    constexpr std::array<int, 4> slanted{14, 16, 23};
    return (diagonal ? slanted : straight)[static_cast<int>(terrain)];
}

enum class Grid { Square4, Square8, Hex };

inline constexpr std::array<std::string_view, 3> gridNames{"square4", "square8", "hex"};

/// East, west, south, north, then the diagonals. Ways 0 and 1 are opposite, as are 2 and 3, and so on.
inline constexpr std::array<Cell, 8> squareWays{
    {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}};

/// East, west, south-east, north-west, south-west and north-east: from a flush row, then from a shifted one.
inline constexpr std::array<std::array<Cell, 6>, 2> hexWays{
    {{{{0, 1}, {0, -1}, {1, 0}, {-1, -1}, {1, -1}, {-1, 0}}},
     {{{0, 1}, {0, -1}, {1, 1}, {-1, 0}, {1, 0}, {-1, 1}}}}};

/// The offsets to the neighbours of a cell in `row`.
constexpr std::span<const Cell> waysFrom(Grid grid, int row) {
    return grid == Grid::Hex ? std::span<const Cell>(hexWays[row & 1])
                             : std::span<const Cell>(squareWays).first(grid == Grid::Square4 ? 4 : 8);
}

/// The terrain and how it may be crossed. A ring of walls surrounds it, so that no step needs a bounds check.
class Map {
public:
    Map(const Rows& rows, Grid grid);

    Grid grid() const { return grid_; }
    int width() const { return width_; }
    int height() const { return height_; }

    /// A draft may lack either.
    std::optional<Cell> start() const { return start_; }
    std::optional<Cell> end() const { return end_; }

    bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < height_ && cell.column >= 0 && cell.column < width_;
    }

    /// For a cell of the map or of the ring.
    int indexOf(Cell cell) const { return (cell.row + 1) * (width_ + 2) + cell.column + 1; }
    std::size_t indexCount() const { return cells_.size(); }
    Terrain at(Cell cell) const { return cells_[indexOf(cell)]; }
    std::span<const Terrain> row(int index) const {
        return std::span(cells_).subspan(indexOf({index, 0}), width_);
    }

    /// Calls visit(cell entered, way, cost) for each legal step.
    void forEachStep(Cell from, auto&& visit) const {
        const auto go = [&](Cell offset, int way, bool diagonal) {
            const Terrain terrain = at(from + offset);
            if (terrain != Terrain::Wall) {
                visit(from + offset, way, entryCost(terrain, diagonal));
            }
        };
        const int straightWays = grid_ == Grid::Hex ? 6 : 4;
        const std::span<const Cell> ways = waysFrom(grid_, from.row);
        for (int way = 0; way < straightWays; ++way) {
            go(ways[way], way, false);
        }
        for (int way = straightWays; way < std::ssize(ways); ++way) {
            if (at(from + Cell{ways[way].row, 0}) != Terrain::Wall &&
                at(from + Cell{0, ways[way].column}) != Terrain::Wall) {
                go(ways[way], way, true);
            }
        }
    }

    /// Nothing if the step is not legal.
    std::optional<int> stepCost(Cell from, Cell to) const;

    /// Why a step is not legal.
    Message refusal(Cell from, Cell to) const;

    /// What the cheapest route would cost if everything were plain.
    int openCost(Cell from, Cell to) const {
        const int down = std::abs(to.row - from.row);
        if (grid_ == Grid::Hex) {
            // In half cells: a step to another row is also half a step sideways.
            const int halves = std::abs(2 * (to.column - from.column) + (to.row & 1) - (from.row & 1));
            return entryCost(Terrain::Plain) * (down + std::max(0, halves - down) / 2);
        }
        const int across = std::abs(to.column - from.column);
        const int saving = 2 * entryCost(Terrain::Plain) - entryCost(Terrain::Plain, true);
        return entryCost(Terrain::Plain) * (down + across) -
               (grid_ == Grid::Square8 ? saving * std::min(down, across) : 0);
    }

    Rows rows() const;

private:
    Grid grid_;
    int width_;
    int height_;
    std::vector<Terrain> cells_;
    std::optional<Cell> start_;
    std::optional<Cell> end_;
};

} // namespace lianqi::march
