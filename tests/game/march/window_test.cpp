#include <set>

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
    window.key("S");
    CHECK(routeOf(window) == "b2 b3");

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
    CHECK(most < 500);
}

TEST_CASE("march window: panning a large map paints nothing anew, and an edit only what it touches") {
    test::Harness window;
    ui::Canvas& canvas = window.app().ui().canvas;
    const auto spritesOf = [&](const Rows& rows, double cell, Point pan) {
        const Map map(rows, Grid::Hex);
        canvas.begin(ui::designSize);
        MapView(canvas, map, Rect::around(canvas.bounds().center() + pan, MapView::extentOf(map) * cell))
            .drawTerrain();
        std::set<Sprite> sprites;
        for (const platform::Quad& quad : canvas.scene()) {
            sprites.insert(quad.sprite);
        }
        return sprites;
    };
    for (const double cell : {7.3, 10.7}) {
        Rows rows = randomMap(100, 60, Grid::Hex, 1);
        const std::set<Sprite> before = spritesOf(rows, cell, {});
        CHECK(before.size() >= 6);
        CHECK(spritesOf(rows, cell, {17.3, -9.6}) == before);
        rows[8][8] = rows[8][8] == '#' ? '.' : '#';
        CHECK(std::ranges::count_if(spritesOf(rows, cell, {}),
                                    [&](const Sprite& each) { return !before.contains(each); }) == 1);
    }
}

TEST_CASE("march window: a route's line keeps its corners and its ends, and nothing out of sight") {
    RouteLine line({0, 0, 100, 100});
    for (const Point point :
         {Point{10, 10}, {20, 10}, {30, 10}, {30, 20}, {30, 10}, {30, -5}, {50, 50}, {51, 50}, {51, 51}}) {
        line.add(point);
    }
    CHECK(line.stretches() ==
          std::vector<std::vector<Point>>{{{10, 10}, {30, 10}, {30, 20}, {30, 10}}, {{50, 50}, {51, 51}}});
}

TEST_CASE("march window: quick steps back through a long search each go back one") {
    test::Harness window;
    Rows rows(400, std::string(400, '.'));
    rows.front().front() = startSymbol;
    rows.back().back() = endSymbol;
    play(window, rows);
    window.key("V");
    window.settle();
    press(window, {"3", "End", ",", ",", ","});
    for (int frame = 0; frame < 5; ++frame) {
        window.wait(0.02);
    }
    CHECK(window.shows("Expanded 159,997."));
}

TEST_CASE("march window: the cost shown for a click counts what it rubs out") {
    test::Harness window;
    play(window, pond);
    press(window, {"D", "D", "D"});
    window.send({Event::Kind::Move, centerOf(window, "a2")});
    CHECK(window.shows("\n+7\n"));
    window.clickAt(centerOf(window, "a2"));
    CHECK(routeOf(window) == "b3 c3 b2 a2");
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
    CHECK(setup.rows().size() == 8);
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
    CHECK(window.screen<MarchScreen>().session().level.as<Setup>().rows()[4] == ".S.E~~~~~.....");
}

TEST_CASE("march editor: a random landscape is made in the background, and can be undone") {
    test::Harness window;
    window.app().push(editorOnBlank(window.app(), game()));
    const auto tested = [&] {
        window.settle();
        window.key("F5");
        Rows rows = window.screen<MarchScreen>().session().level.as<Setup>().rows();
        window.key("Esc");
        return rows;
    };
    const Rows blank = tested();
    window.key("N");
    CHECK(tested() != blank);
    window.key("Ctrl+Z");
    CHECK(tested() == blank);
}

} // namespace
} // namespace lianqi::march
