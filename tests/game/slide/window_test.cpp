#include <doctest/doctest.h>

#include "engine/slide/position.hpp"
#include "game/editor/editor_screen.hpp"
#include "game/editor/open_editor.hpp"
#include "game/slide/slide_game.hpp"
#include "game/slide/slide_screen.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/slow_search.hpp"

namespace lianqi::slide {
namespace {

constexpr std::string_view fourMoves =
    R"({"game": "slide", "id": "four", "board": ["x 2 3", "1 5 6", "4 7 8"]})";

std::string tilesOf(test::Harness& window) {
    return test::textOf(window.screen<SlideScreen>().session().history.as<Position>().board());
}

/// On a board of three by three.
Point centerOf(test::Harness& window, int place) {
    const Rect tray = window.areaOf("tray");
    const Cell cell = Shape{3, 3}.cellOf(place);
    return tray.center() + Point{cell.column - 1.0, cell.row - 1.0} * (tray.width * 0.3);
}

TEST_CASE("slide window: two clicks with no time between them slide two rows, and win three stars") {
    test::Harness window;
    window.play(fourMoves);
    window.settle();
    window.clickAt(centerOf(window, 4));
    CHECK(window.shows("Only a tile in line with the gap"));
    window.clickAt(centerOf(window, 6));
    CHECK(tilesOf(window) == "123456078");
    window.clickAt(centerOf(window, 8));
    window.key("Right");
    CHECK(tilesOf(window) == "123456780");
    window.wait(1);
    CHECK(window.shows("It cannot be done better."));
    CHECK(window.app().profile().record("four").stars == 3);
}

TEST_CASE("slide window: an arrow key moves a tile its own way, and a game survives a restart") {
    test::Harness window;
    window.play(fourMoves);
    window.key("Down");
    CHECK(window.shows("No tile can slide that way."));
    window.key("Up");
    window.key("Left");
    window.key("Ctrl+Z");
    CHECK(tilesOf(window) == "123056478");
    window.relaunch();
    window.click("Continue");
    window.key("Ctrl+Y");
    CHECK(tilesOf(window) == "123506478");
}

TEST_CASE("slide window: an unsolvable level is refused at once") {
    test::Harness window;
    CHECK(test::refusalOf([&] { window.play(R"({"game": "slide", "board": ["2 1", "3 x"]})"); }) ==
          whyUnsolvable().english());
}

TEST_CASE("slide window: a free game can be shown to its end, and playing again deals anew") {
    test::Harness window;
    window.click("slide Free play");
    window.click("3×3");
    window.key("Enter");
    window.key("S");
    window.settle();
    for (int step = 0; step < 35; ++step) {
        window.wait(1);
    }
    CHECK(tilesOf(window) == "123456780");
    const auto shown = window.screen<SlideScreen>().session().level.setup;
    window.click("Play again");
    CHECK(window.screen<SlideScreen>().session().level.setup != shown);
}

TEST_CASE("slide window: the comparison shows each heuristic's estimate and nodes") {
    test::Harness window;
    window.play(R"({"game": "slide", "board": ["8 4 3", "1 5 x", "2 7 6"]})");
    window.key("V");
    window.settle();
    CHECK(window.shows("It estimates 11; the truth is 15."));
    window.click("Misplaced tiles");
    CHECK(window.shows("It estimates 6; the truth is 15."));
    for (const Heuristic heuristic : {Heuristic::Misplaced, Heuristic::Manhattan}) {
        Budget budget;
        solveWith(readLine("8 4 3 1 5 x 2 7 6"), heuristic, {}, budget);
        CHECK(window.shows('\n' + std::to_string(budget.spent()) + '\n'));
    }
    window.key("Up");
    window.settle();
    CHECK(window.shows("It estimates 5; the truth is 16."));
}

TEST_CASE("slide editor: one swap makes a board unsolvable, and a second mends it") {
    test::Harness window;
    window.app().push(editorOnBlank(window.app(), game()));
    window.key("O");
    window.click("Swap");
    window.drag(centerOf(window, 0), centerOf(window, 1));
    CHECK(window.shows("wrong parity"));
    for (const char* key : {"Down", "Space", "Right", "Space"}) {
        window.key(key);
    }
    window.wait(1);
    window.wait(1);
    window.settle();
    CHECK(window.shows("Winnable: par"));
    window.key("F5");
    CHECK(tilesOf(window) == "213465780");
}

TEST_CASE("slide window: undo and redo take a whole push, also after a restart, but single steps singly") {
    test::Harness window;
    window.play(fourMoves);
    window.clickAt(centerOf(window, 2));
    for (int step = 0; step < 2; ++step) {
        window.wait(0.2);
        window.key("Up");
    }
    window.relaunch();
    window.click("Continue");
    for (const char* tiles : {"236150478", "230156478", "023156478"}) {
        window.key("Ctrl+Z");
        CHECK(tilesOf(window) == tiles);
    }
    for (const char* tiles : {"230156478", "236150478"}) {
        window.key("Ctrl+Y");
        CHECK(tilesOf(window) == tiles);
    }
}

} // namespace
} // namespace lianqi::slide
