#include "engine/march/route.hpp"

#include <doctest/doctest.h>

#include "engine/march/position.hpp"
#include "engine/march/random_map.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/slow_search.hpp"

namespace lianqi::march {
namespace {

constexpr std::array grids{Grid::Square4, Grid::Square8, Grid::Hex};

/// What the route costs when it is played move by move, or nothing if it does not arrive.
std::optional<int> walked(const Map& map, const Route& route) {
    Position position(std::make_shared<const Map>(map));
    for (const Cell cell : route.cells) {
        position.play(cellName(cell));
    }
    return position.arrived() ? std::optional(position.cost()) : std::nullopt;
}

TEST_CASE("march: the known cases") {
    CHECK(findRoute(Map({"S#", ".E"}, Grid::Square8)).cost == 20);
    CHECK(findRoute(Map({"S,", "~E"}, Grid::Square8)).cost == 14);
    const Route none = findRoute(Map({"S#", "#E"}, Grid::Square8));
    CHECK(none.verdict == Verdict::Impossible);
    CHECK(none.cells.empty());
}

TEST_CASE("march: on hexes the even rows lie half a cell to the right") {
    CHECK(findRoute(Map({"#S", "E#"}, Grid::Hex)).cost == 10);
    CHECK(findRoute(Map({"S#", "#E"}, Grid::Hex)).verdict == Verdict::Impossible);
}

TEST_CASE("march: A* costs what Dijkstra's search does, on all three grids") {
    Random random(1);
    int impossible = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        const Rows rows =
            test::noisyMap(random.between(2, 24), random.between(1, 24), random.below(45), random);
        const Map map(rows, grids[trial % 3]);
        const Route route = findRoute(map);
        const std::optional<int> cheapest = test::slowMarch(rows, map.grid());
        REQUIRE(walked(map, route) == cheapest);
        REQUIRE(route.cost == cheapest.value_or(0));
        impossible += static_cast<int>(route.verdict == Verdict::Impossible);
    }
    CHECK(impossible > 100);
    CHECK(impossible < 1500);
}

TEST_CASE("march: each strategy finds a true route, and keeps its own promise") {
    using enum search::Algorithm;
    int dearer = 0;
    for (Seed seed = 0; seed < 150; ++seed) {
        const Map map(randomMap(24, 14, grids[seed % 3], seed), grids[seed % 3]);
        const Route best = findRoute(map);
        const std::size_t fewestSteps = findRoute(map, {BreadthFirst}).cells.size();
        for (const search::Strategy strategy : {search::Strategy{BreadthFirst},
                                                {DepthFirst},
                                                {Dijkstra},
                                                {Greedy},
                                                {AStar, 50},
                                                {AStar, 200}}) {
            const Route route = findRoute(map, strategy);
            CHECK(walked(map, route) == route.cost);
            CHECK(route.cells.size() >= fewestSteps);
            CHECK((!strategy.optimal() || route.cost == best.cost));
        }
        const int hasty = findRoute(map, {AStar, 200}).cost;
        CHECK(hasty <= 2 * best.cost);
        dearer += static_cast<int>(hasty > best.cost);
    }
    CHECK(dearer > 50);
}

TEST_CASE("march: the estimate is the true cost over open plain") {
    for (const Grid grid : grids) {
        for (int pair = 0; pair < 30 * 30; ++pair) {
            const Cell from{pair / 30 / 6, pair / 30 % 6};
            const Cell to{pair % 30 / 6, pair % 6};
            Rows rows(5, "......");
            rows[from.row][from.column] = 'S';
            rows[to.row][to.column] = 'E';
            REQUIRE(Map(rows, grid).openCost(from, to) == test::slowMarch(rows, grid).value_or(0));
        }
    }
}

TEST_CASE("march: random maps always have a route, and a seed always gives the same one") {
    Random random(2);
    for (Seed seed = 0; seed < 900; ++seed) {
        const Grid grid = grids[seed % 3];
        REQUIRE(test::slowMarch(randomMap(random.between(2, 40), random.between(1, 24), grid, seed), grid));
    }
    CHECK(randomMap(12, 1, Grid::Hex, 1).front() == "S,~~~~~~~~~E");
}

TEST_CASE("march: on nearly every random map, heading straight for the flag is not the cheapest way") {
    int puzzles = 0;
    for (Seed seed = 0; seed < 90; ++seed) {
        const Map map(randomMap(14, 8, grids[seed % 3], seed), grids[seed % 3]);
        puzzles += static_cast<int>(findRoute(map, {search::Algorithm::Greedy}).cost > findRoute(map).cost);
    }
    CHECK(puzzles >= 80);
}

TEST_CASE("march: a beeline is as short as can be over open ground, and stops at walls and at the end") {
    for (const Grid grid : grids) {
        const Map open(Rows(6, "......."), grid);
        for (int pair = 0; pair < 42 * 42; ++pair) {
            const Cell from{pair / 42 / 7, pair / 42 % 7};
            const Cell to{pair % 42 / 7, pair % 7};
            Cell here = from;
            int cost = 0;
            for (const Cell next : beeline(open, from, to)) {
                cost += open.stepCost(std::exchange(here, next), next).value();
            }
            REQUIRE(here == to);
            REQUIRE(cost == open.openCost(from, to));
        }
        CHECK(beeline(Map({"S.#.E"}, grid), {0, 0}, {0, 4}) == std::vector{Cell{0, 1}});
        CHECK(beeline(Map({"SE..."}, grid), {0, 0}, {0, 4}) == std::vector{Cell{0, 1}});
    }
}

TEST_CASE("march: a refused step says why, and changes nothing") {
    const auto refusal = [](Grid grid, std::string_view move) {
        Position position(std::make_shared<const Map>(Rows{"S#.", "..E"}, grid));
        std::string why = test::refusalOf([&] { position.play(move); });
        CHECK(position.here() == Cell{});
        return why;
    };
    CHECK(refusal(Grid::Square8, "b1") == "b1 is a wall");
    CHECK(refusal(Grid::Square8, "b2") == "a diagonal step cannot cut the corner of a wall");
    CHECK(refusal(Grid::Square4, "b2") == "this map has no diagonal steps");
    CHECK(refusal(Grid::Hex, "b2") == "b2 is not next to a1");
    CHECK(refusal(Grid::Square8, "a1") == "a1 is not next to a1");
    CHECK(refusal(Grid::Square8, "z9") == "z9 is off the board");
}

TEST_CASE("march: a leg does what walking its beeline and rubbing out each loop does") {
    Random random(5);
    for (const Grid grid : grids) {
        const Map map(randomMap(14, 9, grid, 3), grid);
        const auto costOf = [&](const std::vector<Cell>& cells) {
            int cost = 0;
            for (std::size_t step = 1; step < cells.size(); ++step) {
                cost += map.stepCost(cells[step - 1], cells[step]).value();
            }
            return cost;
        };
        std::vector<Cell> route{*map.start()};
        for (int click = 0; click < 300; ++click) {
            const Cell aim{random.between(0, 8), random.between(0, 13)};
            std::vector<Cell> slow = route;
            for (const Cell next :
                 std::ranges::count(route, aim) > 0 ? std::vector{aim} : beeline(map, route.back(), aim)) {
                slow.erase(std::ranges::find(slow, next), slow.end());
                slow.push_back(next);
            }
            const Leg leg = legTo(map, route, aim);
            CHECK(leg.addedCost == costOf(slow) - costOf(route));
            route.resize(leg.keptSteps + 1);
            route.insert(route.end(), leg.cells.begin(), leg.cells.end());
            REQUIRE(route == slow);
        }
    }
}

} // namespace
} // namespace lianqi::march
