#include "engine/march/route.hpp"

template class lianqi::search::BestFirst<lianqi::march::RouteSpace>;

namespace lianqi::march {

std::vector<Cell> cellsTo(const RouteSearch& search, Cell cell) {
    const std::vector<int> ways = search.movesTo(cell);
    std::vector<Cell> cells(ways.size());
    for (std::size_t step = ways.size(); step-- > 0;) {
        cells[step] = cell;
        cell = search.space().before(cell, ways[step]);
    }
    return cells;
}

Route findRoute(const Map& map, Cell from, Cell to, Budget& budget, search::Strategy strategy) {
    RouteSearch search(RouteSpace(map, to), from, strategy);
    if (search.run(budget) != Verdict::Solved) {
        return {search.verdict()};
    }
    return {Verdict::Solved, cellsTo(search, to), search.visitOf(to)->cost};
}

Route findRoute(const Map& map, search::Strategy strategy) {
    Budget unlimited;
    return findRoute(map, *map.start(), *map.end(), unlimited, strategy);
}

std::vector<Cell> beeline(const Map& map, Cell from, Cell to) {
    const auto halves = [&](Cell cell) {
        return 2 * cell.column + (map.grid() == Grid::Hex ? cell.row & 1 : 0);
    };
    const auto offLine = [&](Cell cell) {
        return std::abs((halves(cell) - halves(from)) * (to.row - from.row) -
                        (cell.row - from.row) * (halves(to) - halves(from)));
    };
    std::vector<Cell> cells;
    for (Cell here = from; here != to && here != map.end(); cells.push_back(here)) {
        std::optional<Cell> best;
        int leastDetour = 0;
        map.forEachStep(here, [&](Cell next, int /*way*/, int /*cost*/) {
            const int detour = map.openCost(here, next) + map.openCost(next, to);
            if (map.openCost(next, to) < map.openCost(here, to) &&
                (!best || std::pair(detour, offLine(next)) < std::pair(leastDetour, offLine(*best)))) {
                best = next;
                leastDetour = detour;
            }
        });
        if (!best) {
            break;
        }
        here = *best;
    }
    return cells;
}

} // namespace lianqi::march
