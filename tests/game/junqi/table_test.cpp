#include <doctest/doctest.h>

#include "game/junqi/settings.hpp"
#include "game/play/play_screen.hpp"
#include "tests/game/junqi/table_harness.hpp"

namespace lianqi::junqi {
namespace {

using test::againstBots;
using test::duel;
using test::hotSeat;
using test::skirmish;
using test::TableHarness;
using Moves = std::vector<std::string>;

std::size_t filesIn(TableHarness& window, const Path& folder) {
    window.settle();
    return newestFirst(folder).size();
}

TEST_CASE("junqi table: the bots answer in turn at a pace, and undo takes the whole round back") {
    TableHarness window;
    window.sitDown(skirmish(), againstBots());
    window.move("k12-l11");
    window.settle();
    window.wait(0.1);
    CHECK(window.moves().size() == 1);
    window.move("g16-g15");
    CHECK(window.shows("It is not your turn yet"));
    window.waitFor("Your turn");
    CHECK(window.moves().size() == 4);
    window.key("Ctrl+Z");
    window.settle();
    window.wait(5);
    CHECK(window.moves().empty());
}

TEST_CASE("junqi table: a won game shows its result, and moves from the saves to the replays") {
    TableHarness window;
    window.sitDown(duel("south flag h17 major h2 i14 north flag h1 marshal k6"), againstBots());
    CHECK(filesIn(window, window.app().places().saves()) == 1);
    window.move("h2-h1");
    window.waitFor("Play again");
    CHECK(window.shows("Victory!"));
    CHECK(window.shows("North has lost its flag"));
    CHECK(window.heard(ui::Sound::Win));
    CHECK(filesIn(window, window.app().places().saves()) == 0);
    CHECK(filesIn(window, window.app().places().replays()) == 1);
    window.click("Board");
    CHECK_FALSE(window.shows("Play again"));
    window.click("Replay");
    CHECK(window.shows("Move 0 of 1"));
}

TEST_CASE("junqi table: a marshal's fall is announced, and the tray counts one's own losses") {
    TableHarness window;
    window.sitDown(skirmish(), againstBots());
    CHECK(window.shows("None so far"));
    window.move("i12-i9");
    CHECK(window.shows("West has lost its marshal, so its flag is shown."));
    CHECK(window.shows("i12 × i9"));
    CHECK_FALSE(window.shows("None so far"));
    window.wait(0.5);
    CHECK(window.heard(ui::Sound::Blast));
}

TEST_CASE("junqi table: the list tells a fight from the side of the player who was attacked") {
    TableHarness window;
    window.sitDown(duel("south flag h17 marshal g12 north flag h1 major g6 k6"), hotSeat);
    window.wait(0.1);
    window.key("Enter");
    window.move("g12-g11");
    window.key("N");
    window.key("Enter");
    window.move("g6-g11");
    CHECK(window.shows("\nLost\n"));
    window.key("N");
    window.key("Enter");
    CHECK(window.shows("\nHeld\n"));
}

TEST_CASE("junqi table: the move clock stands still in a pause, and running out is a pass") {
    TableHarness window;
    window.sitDown(skirmish(), againstBots(15));
    window.wait(11);
    window.key("Esc");
    window.wait(100);
    window.key("Esc");
    window.wait(0.5);
    CHECK(window.shows("0:04  Your turn"));
    CHECK(window.heard(ui::Sound::Tick));
    window.wait(4);
    CHECK(window.moves() == Moves{"pass"});
    CHECK(window.shows("You have used 1 of your 5 passes."));
}

TEST_CASE("junqi table: leaving the window pauses a game only if it has a move clock") {
    for (const int seconds : {0, 15}) {
        TableHarness window;
        window.sitDown(skirmish(), againstBots(seconds));
        window.send({Event::Kind::FocusLost});
        window.wait(100);
        CHECK(window.shows("Paused") == (seconds > 0));
        CHECK_FALSE(window.shows("Edit a copy"));
        CHECK(window.moves().empty());
    }
}

TEST_CASE("junqi table: a seat with no move passes by itself, and undo does not stop there") {
    TableHarness window;
    window.sitDown(duel("south flag h17 major k17 mine k16 bomb j17 north flag h1 marshal i4"),
                   againstBots());
    window.waitFor("None of your pieces can move");
    CHECK(window.moves() == Moves{"pass"});
    window.key("Ctrl+Z");
    CHECK(window.moves() == Moves{"pass"});
}

TEST_CASE("junqi table: the fifth pass asks first") {
    TableHarness window;
    Setup setup = duel("south flag h17 major i14 north flag h1 marshal i4");
    setup.see = See::All;
    window.sitDown(setup, hotSeat);
    for (int pass = 0; pass < 2 * (passLimit - 1) + 1; ++pass) {
        window.waitFor("Your turn");
        window.key("P");
    }
    CHECK(window.shows("Pass a fifth time?"));
    window.key("Enter");
    window.waitFor("North wins");
}

TEST_CASE("junqi table: a player who resigns can watch on at speed, and skip to the result") {
    TableHarness window;
    window.sitDown(skirmish(), againstBots());
    window.key("R");
    window.key("Esc");
    CHECK(window.moves().empty());
    window.key("R");
    window.key("Enter");
    CHECK(window.moves() == Moves{"resign:south"});
    window.click("At speed");
    for (int move = 0; move < 3; ++move) {
        window.settle();
        window.wait(0.2);
    }
    CHECK(window.moves().size() == 4);
    window.click("Skip to end");
    window.waitFor("Play again");
    CHECK(window.position().state().standing().over());
}

TEST_CASE("junqi table: marks take one gesture, and are kept with the request to the partner") {
    TableHarness window;
    window.sitDown(skirmish(), againstBots());
    window.send({Event::Kind::Press, window.areaOf("n9").center(), MouseButton::Right});
    window.send({Event::Kind::Move, window.areaOf("mark big").center()});
    window.send({Event::Kind::Release, window.areaOf("mark big").center(), MouseButton::Right});
    CHECK(window.find("marks") == nullptr);
    window.send({Event::Kind::Move, window.areaOf("l11").center()});
    window.key("B");
    window.click("c10");
    window.click("mark mine");
    window.click("Attack west");

    window.relaunch();
    window.click("Continue");
    CHECK(window.shows("Big\n"));
    CHECK(window.shows("M?\n"));
    CHECK(window.shows("B?\n"));
    CHECK(seatingOf(window.screen<PlayScreen>().session())->requests[Seat::North] == Request::AttackLeft);
    window.send({Event::Kind::Move, window.areaOf("c10").center()});
    window.key("Del");
    CHECK_FALSE(window.shows("M?\n"));
    window.move("k12-l11");
    window.wait(0.4);
    CHECK_FALSE(window.shows("B?\n"));
}

TEST_CASE("junqi table: a mark and a deduction travel with their piece, and the assist can be turned off") {
    TableHarness window;
    // North's one move is to take the colonel.
    window.sitDown(duel("south flag h17 marshal i14 colonel g2 north flag h1 general g1 marshal j1"),
                   againstBots());
    window.click("g1");
    window.click("mark big");
    window.move("i14-h13");
    window.waitFor("Your turn");
    window.wait(2);
    window.send({Event::Kind::Move, window.areaOf("g2").center()});
    CHECK(window.shows("≥6"));
    CHECK(window.shows("What g2 may be"));
    CHECK(window.shows("Big\n"));
    CHECK_FALSE(window.shows("No fights yet"));
    window.app().profile().set(settings::assist, false);
    CHECK_FALSE(window.shows("≥6"));
    CHECK(window.shows("g2 is hidden"));
}

TEST_CASE("junqi table: a hint names its move and gives the reason") {
    TableHarness window;
    window.sitDown(duel("south flag h17 major h2 i14 north flag h1 general k6"), againstBots());
    window.key("H");
    window.waitFor("h2 to h1: Takes the flag");
    CHECK(window.moves().empty());
}

TEST_CASE("junqi table: a request lapses once the person who made it is out") {
    Seating seating = againstBots();
    seating.requests[Seat::North] = Request::Defend;
    Position position(skirmish());
    CHECK(seating.optionsFor(position.view(Seat::North)).request == Request::Defend);
    position.play(Action::resignation(Seat::South));
    CHECK(seating.optionsFor(position.view(Seat::North)).request == Request::None);
}

TEST_CASE("junqi table: the keyboard looks back along the list of moves") {
    TableHarness window;
    window.sitDown(skirmish(), againstBots());
    window.move("g16-g11");
    window.waitFor("Your turn");
    window.wait(3);
    const platform::Scene plain = window.app().frame();
    window.send({Event::Kind::Move, window.areaOf("move 1").center()});
    const platform::Scene pointed = window.app().frame();
    window.send({Event::Kind::Move, {1, 1}});
    for (const char* key : {",", ",", ",", ",", ","}) {
        window.key(key);
    }
    CHECK(test::lookAlike(window.app().frame(), pointed));
    for (const char* key : {".", ".", ".", "."}) {
        window.key(key);
    }
    CHECK(test::lookAlike(window.app().frame(), plain));
    CHECK_FALSE(test::lookAlike(pointed, plain));
}

TEST_CASE("junqi table: four bots can be watched") {
    TableHarness window;
    Seating seating = againstBots();
    seating.bots[Seat::South] = BotLevel::Easy;
    window.sitDown(skirmish(), seating);
    window.waitFor("Move 5");
    CHECK(window.find("Resign") == nullptr);
    CHECK(window.find("Skip to end") != nullptr);
}

TEST_CASE("junqi table: damaged progress is refused with its place") {
    TableHarness window;
    CHECK_THROWS_WITH_AS(window.play(R"({"game": "junqi", "pieces": {"south": "random", "east": "random"},
        "progress": {"game": {"players": {}, "bottom": "south", "seconds": -1, "seed": 1}}})"),
                         doctest::Contains("seconds"), Error);
}

} // namespace
} // namespace lianqi::junqi
