#include <doctest/doctest.h>

#include "game/editor/editor_screen.hpp"
#include "game/editor/open_editor.hpp"
#include "game/junqi/junqi_game.hpp"
#include "tests/game/junqi/table_harness.hpp"
#include "tests/support/junqi_samples.hpp"

namespace lianqi::junqi {
namespace {

class Desk : public test::TableHarness {
public:
    Desk() { app().push(editorOnBlank(app(), game())); }

    const Draft& draft() { return screen<EditorScreen>().draft(); }
    const Setup& setup() { return draft().level().as<Setup>(); }
    bool holds(const std::string& pieces) {
        return setup().pieces == test::junqiSetup(Mode::Puzzle, pieces).pieces;
    }
};

TEST_CASE("junqi editor: a puzzle is built, judged, and won in a play-test") {
    Desk desk;
    desk.waitFor("Winnable: par 2");
    desk.click("seat east");
    desk.click("place mine");
    for (const char* station : {"p10", "q9", "q11", "n7"}) {
        desk.click(station);
    }
    desk.click("n7", MouseButton::Right);
    desk.drag(desk.areaOf("g16").center(), desk.areaOf("h15").center());
    REQUIRE(desk.holds("south engineer h15 east flag q10 mine p10 q9 q11"));
    desk.waitFor("Winnable: par 3");

    desk.key("F5");
    for (const char* move : {"h15-h16", "h16-p10", "p10-q10"}) {
        desk.move(move);
    }
    desk.waitFor("Solved!");
    desk.key("Esc");
    desk.click("h15");
    desk.click("place colonel");
    CHECK(desk.holds("south colonel h15 east flag q10 mine p10 q9 q11"));
    desk.waitFor("Impossible");
}

TEST_CASE("junqi editor: the keyboard alone places, moves and removes pieces") {
    Desk desk;
    for (const char* key : {"]", "Enter", "Up", "Enter", "S", "B", "Up", "Enter", "Up", "Enter", "Del"}) {
        desk.key(key);
    }
    CHECK(desk.holds("south engineer g16 east flag q9 north bomb q8"));
}

TEST_CASE("junqi editor: a right-button drag pans the board, and removes nothing") {
    Desk desk;
    const Point start = desk.areaOf("g16").center();
    desk.send({.kind = Event::Kind::Wheel, .at = start, .wheel = 4});
    const Point zoomed = desk.areaOf("g16").center();
    desk.send({Event::Kind::Press, zoomed, MouseButton::Right});
    desk.send({Event::Kind::Move, zoomed + Point{30, 0}});
    desk.send({Event::Kind::Release, zoomed + Point{30, 0}, MouseButton::Right});
    CHECK(desk.areaOf("g16").center().x == doctest::Approx(zoomed.x + 30));
    CHECK(desk.holds("south engineer g16 east flag q10"));
}

TEST_CASE("junqi editor: a right button that comes up without having gone down there removes nothing") {
    Desk desk;
    desk.click("g16", MouseButton::Right);
    desk.key("Ctrl+Z");
    desk.send({Event::Kind::Press, desk.areaOf("q10").center()});
    desk.send({Event::Kind::Release, desk.areaOf("q10").center(), MouseButton::Right});
    CHECK(desk.holds("south engineer g16 east flag q10"));
}

TEST_CASE("junqi editor: a game gets its mode, sight, first move and armies") {
    Desk desk;
    desk.click("Rules");
    desk.click("Four seats");
    CHECK(desk.shows("outh's flag is missing"));
    desk.click("Pieces less");
    desk.click("First move more");
    desk.click("East");
    desk.click("Draw");
    desk.key("W");
    desk.waitFor("Ready to play");
    CHECK(desk.setup().see == See::Partner);
    CHECK(desk.setup().random[Seat::East]);
    CHECK(desk.setup().armyOf(Seat::South).refusal().empty());

    desk.key("F5");
    desk.waitFor("Your turn");
    CHECK(desk.moves().size() == 1);
    CHECK(desk.shows("South · You"));
}

TEST_CASE("junqi editor: any edits can be saved and read back, and undone to the start") {
    Desk desk;
    Random random(3);
    const std::string start = desk.draft().text();
    constexpr std::array keys{"S", "9", "F", "M", "1", "W", "X", "Del", "Ctrl+Z", "Ctrl+Y"};
    constexpr std::array controls{"Rules", "Draw", "Four seats", "Duel",  "Puzzle",
                                  "North", "East", "First move", "Pieces"};
    for (int step = 0; step < 300; ++step) {
        if (const int kind = random.below(4); kind == 0) {
            desk.key(random.pick(keys));
        } else if (kind > 1) {
            desk.click(stationName(random.below(stationCount)),
                       random.below(5) == 0 ? MouseButton::Right : MouseButton::Left);
        } else if (const char* control = random.pick(controls); desk.find(control) != nullptr) {
            desk.click(control);
        }
        const Level read = readDraft(desk.draft().text(), rulebook());
        REQUIRE(read.as<Setup>().pieces == desk.setup().pieces);
        REQUIRE(read.as<Setup>().random == desk.setup().random);
    }
    REQUIRE(desk.draft().text() != start);
    while (desk.draft().canUndo()) {
        desk.key("Ctrl+Z");
    }
    CHECK(desk.draft().text() == start);
}

} // namespace
} // namespace lianqi::junqi
