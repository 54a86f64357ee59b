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

} // namespace lianqi::march
