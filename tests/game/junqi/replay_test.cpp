#include <doctest/doctest.h>

#include "game/junqi/replay/swing_graph.hpp"
#include "tests/game/junqi/table_harness.hpp"
#include "tests/support/junqi_samples.hpp"

namespace lianqi::junqi {
namespace {

using test::TableHarness;

constexpr std::string_view record = R"({"game": "junqi", "mode": "duel", "pieces": {
    "south": {"h17": "flag", "i14": "marshal", "g12": "general"},
    "north": {"h1": "flag", "i4": "marshal", "g6": "captain"}},
    "moves": ["i14-h13", "i4-j5", "g12-g6", "j5-i4", "g6-g2", "i4-j5", "g2-h2", "j5-i4", "h2-h1"]})";

TEST_CASE("junqi replay: it steps, jumps to fights, scrubs and plays") {
    TableHarness window;
    window.play(record);
    CHECK(window.shows("South wins"));
    const auto at = [&](int move) { return window.shows("Move " + std::to_string(move) + " of 9"); };
    for (const auto& [key, move] : {std::pair("Left", 0),
                                    {"Right", 1},
                                    {"]", 3},
                                    {"]", 9},
                                    {"Right", 9},
                                    {"[", 3},
                                    {"[", 3},
                                    {"Left", 2},
                                    {"End", 9},
                                    {"Home", 0}}) {
        window.key(key);
        CHECK_MESSAGE(at(move), key);
    }
    window.click("move 4");
    CHECK(at(4));
    const Rect graph = window.areaOf("swing");
    window.drag(graph.center(), {0, 0});
    CHECK(at(0));
    window.key("Space");
    window.waitFor("Move 9 of 9");
    CHECK(window.heard(ui::Sound::Capture));
}

TEST_CASE("junqi replay: a seat's view hides what that seat could not see, and turns the board") {
    TableHarness window;
    window.play(record);
    const auto pointAt = [&](const char* station) {
        window.send({Event::Kind::Move, window.areaOf(station).center()});
    };
    pointAt("g12");
    CHECK(window.shows("g12 is south's general"));
    window.click("North");
    pointAt("g12");
    CHECK(window.shows("What g12 may be"));
    CHECK(window.areaOf("h1").y > window.areaOf("h17").y);
}

TEST_CASE("junqi replay: the keyboard points at pieces, and opens the rules") {
    TableHarness window;
    window.play(record);
    for (const char* key : {"Shift+Left", "Shift+Left", "Shift+Left"}) {
        window.key(key);
    }
    CHECK(window.shows("g12 is south's general"));
    CHECK(window.shows("Move 0 of 9"));
    window.key("F1");
    CHECK(window.shows("The armies"));
}

TEST_CASE("junqi replay: a game can be played on from any position, and the record stays as it was") {
    TableHarness window;
    const Path file = window.play(record);
    window.key("]");
    window.key("P");
    window.key("2");
    window.click("Easy");
    window.move("j5-j6");
    window.waitFor("Your turn");
    CHECK(window.moves().size() == 5);
    CHECK(window.moves()[3] == "j5-j6");
    window.click("Back");
    CHECK(window.shows("Move 3 of 9"));
    CHECK(readFile(file) == record);
}

TEST_CASE("junqi replay: the swing follows the game, for either side") {
    const Level level = test::readJunqi(record);
    const Position start(level.as<Setup>());
    const std::vector<Entry> log = replay(level).as<Position>().view(Viewer::everything()).log;
    const std::vector<double> swing = swingOf(start, log, Seat::South, {});
    REQUIRE(swing.size() == log.size() + 1);
    CHECK(swing[3] > swing[2]);
    CHECK(swing.back() == 1);
    CHECK(swingOf(start, log, Seat::North, {}).back() == -1);
    CHECK(swingOf(start, {}, Seat::South, {}).empty());
}

} // namespace
} // namespace lianqi::junqi
