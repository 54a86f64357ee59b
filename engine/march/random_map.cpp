#include "engine/march/random_map.hpp"

#include <utility>

#include "engine/march/route.hpp"

namespace lianqi::march {
namespace {

constexpr int noiseRange = 256;

/// Random heights on a lattice of squares, blended in between. Whole numbers keep it portable.
int noise(Seed seed, Cell cell, int side) {
    const auto corner = [&](int down, int across) {
        const auto row = static_cast<std::uint64_t>(cell.row / side) + down;
        const auto column = static_cast<std::uint64_t>(cell.column / side) + across;
        return static_cast<int>(scrambled(seed + (row << 32U) + column) % noiseRange);
    };
    const auto blend = [&](int first, int second, int part) { return first * (side - part) + second * part; };
    const int across = cell.column % side;
    return blend(blend(corner(0, 0), corner(0, 1), across), blend(corner(1, 0), corner(1, 1), across),
                 cell.row % side) /
           (side * side);
}

/// Swamp lies where it is wettest, with grass round it. Ridges follow one contour of the ground, with passes.
Rows landscape(int width, int height, Random& random) {
    const int scale = std::clamp(std::max(width, height) / 5, 4, 48);
    const std::array seeds{random.next(), random.next(), random.next(), random.next(), random.next()};
    Rows rows(height, std::string(width, ' '));
    for (Cell cell; cell.row < height; ++cell.row) {
        for (cell.column = 0; cell.column < width; ++cell.column) {
            const int wetness = (3 * noise(seeds[0], cell, scale) + noise(seeds[1], cell, 2 + scale / 4)) / 4;
            const int ground =
                (4 * noise(seeds[2], cell, scale + 1) + noise(seeds[3], cell, 2 + scale / 3)) / 5;
            const bool ridge = std::abs(ground - noiseRange / 2) < 4 + 28 / scale &&
                               noise(seeds[4], cell, 2 + scale / 4) > noiseRange * 2 / 5;
            rows[cell.row][cell.column] = symbolOf(ridge           ? Terrain::Wall
                                                   : wetness > 146 ? Terrain::Swamp
                                                   : wetness > 116 ? Terrain::Grass
                                                                   : Terrain::Plain);
        }
    }
    return rows;
}

/// Opens the walls on the route that would be cheapest if they were swamp. It takes no diagonal steps, which
/// the walls left standing could block.
void cutPasses(Rows& rows, Grid grid) {
    Rows flooded = rows;
    for (std::string& row : flooded) {
        std::ranges::replace(row, symbolOf(Terrain::Wall), symbolOf(Terrain::Swamp));
    }
    for (const Cell cell : findRoute(Map(flooded, grid == Grid::Hex ? grid : Grid::Square4)).cells) {
        rows[cell.row][cell.column] = flooded[cell.row][cell.column];
    }
}

Rows passableMap(int width, int height, Grid grid, Random& random) {
    Rows rows = landscape(width, height, random);
    const int startRow = random.between(height / 8, height - 1 - height / 8);
    rows[startRow][width / 16] = startSymbol;
    rows[height - 1 - startRow][width - 1 - width / 16] = endSymbol;
    if (findRoute(Map(rows, grid), {search::Algorithm::Greedy}).verdict != Verdict::Solved) {
        cutPasses(rows, grid);
    }
    return rows;
}

/// A map is a puzzle if its cheapest route both goes out of its way and saves much by it.
int interestOf(const Map& map) {
    const Route best = findRoute(map);
    int detour = -map.openCost(*map.start(), *map.end());
    Cell here = *map.start();
    for (const Cell next : best.cells) {
        detour += map.openCost(std::exchange(here, next), next);
    }
    return std::min(detour, findRoute(map, {search::Algorithm::Greedy}).cost - best.cost);
}

} // namespace

Rows randomMap(int width, int height, Grid grid, Seed seed) {
    Random random(seed);
    // A large map is never dull, so only small ones need a choice.
    std::vector<Rows> maps(std::clamp(10'000 / (width * height), 1, 8));
    std::ranges::generate(maps, [&] { return passableMap(width, height, grid, random); });
    return *std::ranges::max_element(maps, {}, [&](const Rows& rows) { return interestOf(Map(rows, grid)); });
}

} // namespace lianqi::march
