#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include "engine/march/random_map.hpp"
#include "engine/march/setup.hpp"
#include "game/editor/open_editor.hpp"
#include "game/march/march_game.hpp"
#include "game/march/march_screen.hpp"
#include "game/march/watch_screen.hpp"
#include "tests/game/harness.hpp"

namespace lianqi::march {
namespace {

const Rows pond{"...#.", ".....", "S~~~E"};

void play(test::Harness& window, const Rows& rows, Grid grid = Grid::Square8) {
    const Level level{.id = "pond", .setup = std::make_shared<Setup>(rows, grid)};
    openSession(window.app(), beginSession(level, window.app().places()));
    window.settle();
}

std::string routeOf(test::Harness& window) {
    return fmt::format("{}", fmt::join(window.screen<MarchScreen>().session().history.played(), " "));
}

Point centerOf(test::Harness& window, std::string_view name) {
    const Map map(pond, Grid::Square8);
    return MapView::fitted(window.app().ui().canvas, map, window.areaOf("map")).centerOf(parseCell(name));
}

void press(test::Harness& window, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        window.key(key);
    }
}

TEST_CASE("march window: a drag that brushes other cells still makes its diagonals, and wins three stars") {
    test::Harness window;
    play(window, pond);
    const std::array corners{centerOf(window, "a3"), centerOf(window, "b2"), centerOf(window, "d2"),
                             centerOf(window, "e3")};
    window.send({Event::Kind::Press, corners.front()});
    for (int step = 0; step < 30; ++step) {
        const Point at = lerp(corners[step / 10], corners[step / 10 + 1], (step % 10 + 1) / 10.0);
        window.send({Event::Kind::Move, at + Point{9, 9}});
    }
    CHECK(routeOf(window) == "b2 c2 d2 e3");
    CHECK(window.app().profile().record("pond").stars == 3);
}

TEST_CASE("march window: a click marches straight there, and one on the route rubs it out") {
    test::Harness window;
    play(window, pond);
    window.send({Event::Kind::Move, centerOf(window, "d3")});
    CHECK(window.shows("+51"));
    window.clickAt(centerOf(window, "d3"));
    CHECK(routeOf(window) == "b3 c3 d3");
    window.clickAt(centerOf(window, "b3"));
    CHECK(routeOf(window) == "b3");
    window.clickAt(centerOf(window, "d1"));
    CHECK(window.shows("A wall cannot be entered."));
    CHECK(routeOf(window) == "b3");
}

TEST_CASE("march window: keys step every way that a grid allows, and say why not") {
    test::Harness window;
    play(window, pond);
    window.key("Left");
    CHECK(window.shows("edge of the map"));
    press(window, {"Backspace", "E", "9", "C"});
    CHECK(window.shows("cannot cut the corner"));
    CHECK(routeOf(window) == "b2 c1");
    window.key("Z");
    CHECK(routeOf(window) == "b2");

    play(window, pond, Grid::Hex);
    press(window, {"E", "E", "C", "Z", "Right", "Q"});
    CHECK(routeOf(window) == "a2 b1 b2");
    play(window, pond, Grid::Square4);
    window.key("E");
    CHECK(window.shows("no diagonal steps"));
}

TEST_CASE("march window: every point near a cell's middle belongs to it, on squares and hexes") {
    test::Harness window;
    window.texts();
    for (const Grid grid : {Grid::Square4, Grid::Hex}) {
        const Map map(pond, grid);
        const MapView view = MapView::fitted(window.app().ui().canvas, map, {0, 0, 700, 500});
        view.forEachVisible([&](Cell cell) {
            for (int turn = 0; turn < 12; ++turn) {
                CHECK(view.cellAt(view.centerOf(cell) + Point::atAngle(turn * 0.52) * view.cell() * 0.48) ==
                      cell);
            }
        });
        CHECK(!view.cellAt({-50, 250}));
    }
}

TEST_CASE("march window: the search plays, steps both ways, and gives a cell's f, g and h") {
    test::Harness window;
    play(window, pond);
    window.key("V");
    window.settle();
    press(window, {"Home", ".", ".", ","});
    CHECK(window.shows("Expanded 1."));
    window.key("Right");
    CHECK(window.shows("b3 · Swamp · f 47 = g 17 + h 30"));
    window.key("Space");
    for (int tick = 0; tick < 20; ++tick) {
        window.wait(0.1);
    }
    CHECK(window.shows("The route costs 48."));
    window.clickAt(window.areaOf("weight").center() + Point{150, 0});
    CHECK(window.shows("The route costs 61."));
    CHECK(window.shows("The estimate is too high."));
    press(window, {"3", "End"});
    CHECK(window.shows("The route costs 48."));
}

TEST_CASE("march window: a map with no route says so, in play and in the search") {
    test::Harness window;
    play(window, {"S.#E"});
    CHECK(window.shows("cannot be won"));
    press(window, {"V", "End"});
    CHECK(window.shows("Expanded 2. There is no route."));
}

TEST_CASE("march window: a frame of the largest map stays small at every zoom") {
    test::Harness window;
    play(window, randomMap(maxSide, maxSide, Grid::Hex, 1), Grid::Hex);
    std::size_t most = 0;
    for (int notch = 0; notch < 9; ++notch) {
        window.send({.kind = Event::Kind::Wheel, .at = window.areaOf("map").center(), .wheel = 3});
        most = std::max(most, window.app().frame().size());
    }
    CHECK(most > 1'000);
    CHECK(most < 10'000);
}

TEST_CASE("march window: free play starts the map that it shows") {
    test::Harness window;
    window.click("march Free play");
    window.click("Hexes");
    window.click("14×8");
    window.settle();
    window.key("Enter");
    const auto& setup = window.screen<MarchScreen>().session().level.as<Setup>();
    CHECK(setup.grid == Grid::Hex);
    CHECK(setup.rows.size() == 8);
}

TEST_CASE("march editor: painting changes the par, and the flag moves instead of multiplying") {
    test::Harness window;
    window.app().push(editorOnBlank(window.app(), game()));
    const auto judged = [&](std::string_view text) {
        window.wait(1);
        window.wait(1);
        window.settle();
        return window.shows(text);
    };
    CHECK(judged("par 110, by heading straight"));
    const Rect grid = window.areaOf("grid");
    const auto along = [&](double part) { return Point{grid.x + grid.width * part, grid.center().y}; };
    window.drag(along(0.33), along(0.6));
    CHECK(judged("par 118; heading straight for the flag costs 145"));
    window.click("paint E");
    window.drag(along(0.6), along(0.25));
    window.key("F5");
    CHECK(window.screen<MarchScreen>().session().level.as<Setup>().rows[4] == ".S.E~~~~~.....");
}

} // namespace
} // namespace lianqi::march
