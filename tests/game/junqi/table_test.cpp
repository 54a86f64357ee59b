#include <doctest/doctest.h>

#include "game/junqi/settings.hpp"
#include "game/play/play_screen.hpp"
#include "tests/game/junqi/table_harness.hpp"
#include "tests/support/junqi_samples.hpp"

namespace lianqi::junqi {
namespace {

using test::hotSeat;
using test::skirmish;
using test::TableHarness;
using Moves = std::vector<std::string>;

Seating againstBots(int seconds = 0) {
    Seating seating = Seating::around(Seat::South, BotLevel::Easy);
    seating.seed = 1;
    seating.seconds = seconds;
    return seating;
}

Setup duel(const std::string& pieces) {
    return test::junqiSetup(Mode::Duel, pieces);
}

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

TEST_CASE("junqi table: a bot that is winning declines a draw, and one that is losing takes it") {
    const std::string strong = " marshal i9 general g9 major-general k9 g7 brigadier i7 k7 engineer g11 ";
    TableHarness window;
    window.sitDown(duel("south flag h17 lieutenant i14 north flag h1" + strong), againstBots());
    window.key("D");
    CHECK(window.shows("North declines the draw."));

    window.sitDown(duel("north flag h1 lieutenant i4 south flag h17" + strong), againstBots());
    window.key("D");
    window.key("Enter");
    CHECK(window.position().status() == "draw");
}

TEST_CASE("junqi table: the countdown to a quiet draw shows, and ends the game") {
    TableHarness window;
    Level level{.setup = std::make_shared<Setup>(duel("south flag h17 major i14 north flag h1 marshal i4"))};
    const Moves round{"i14-h13", "i4-h3", "h13-i14", "h3-i4"};
    for (int move = 0; move < quietMoveLimit - 1; ++move) {
        level.moves.push_back(round[move % round.size()]);
    }
    openSession(window.app(), seatedSession(level, againstBots(), window.app().places()));
    CHECK(window.shows("A draw after 1 more quiet move"));
    window.move("h13-i14");
    window.waitFor("71 moves went by without a fight.");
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

TEST_CASE("junqi table: a shared game is taken up again behind the curtain, with no move played out twice") {
    TableHarness window;
    window.sitDown(skirmish(), hotSeat);
    window.waitFor("Hand the screen to South");
    window.key("Enter");
    window.move("k12-l11");
    window.relaunch();
    window.desktop.sounds.clear();
    window.click("Continue");
    window.waitFor("Hand the screen to East");
    CHECK_FALSE(window.heard(ui::Sound::Capture));
    window.key("Enter");
    CHECK(window.shows("East · You"));
    CHECK(window.areaOf("q9").y > window.areaOf("a9").y);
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
