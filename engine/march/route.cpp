#include "engine/march/route.hpp"

template class lianqi::search::BestFirst<lianqi::march::RouteSpace>;

namespace lianqi::march {
namespace {

std::vector<Cell> cellsTo(const RouteSearch& search, Cell cell) {
    const std::vector<int> ways = search.movesTo(cell);
    std::vector<Cell> cells(ways.size());
    for (std::size_t step = ways.size(); step-- > 0;) {
        cells[step] = cell;
        cell = search.space().before(cell, ways[step]);
    }
    return cells;
}

int costOf(const Map& map, Cell from, std::span<const Cell> cells) {
    int cost = 0;
    for (const Cell next : cells) {
        cost += *map.stepCost(std::exchange(from, next), next);
    }
    return cost;
}

} // namespace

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

Leg legTo(const Map& map, std::span<const Cell> route, Cell aim) {
    Leg leg{static_cast<std::size_t>(std::ranges::find(route, aim) - route.begin())};
    if (leg.keptSteps == route.size()) {
        leg = {route.size() - 1, beeline(map, route.back(), aim)};
        // Every step of a beeline comes closer, so it is sorted by its distance from the aim.
        const auto distance = [&](Cell cell) { return map.openCost(cell, aim); };
        for (std::size_t steps = 0; steps < leg.keptSteps; ++steps) {
            const auto met =
                std::ranges::lower_bound(leg.cells, distance(route[steps]), std::greater(), distance);
            if (met != leg.cells.end() && *met == route[steps]) {
                leg.keptSteps = steps;
                leg.cells.erase(leg.cells.begin(), met + 1);
            }
        }
    }
    const Cell fork = route[leg.keptSteps];
    leg.addedCost = costOf(map, fork, leg.cells) - costOf(map, fork, route.subspan(leg.keptSteps + 1));
    return leg;
}

} // namespace lianqi::march
