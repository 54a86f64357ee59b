#include <doctest/doctest.h>

#include "game/play/play_screen.hpp"
#include "tests/game/junqi/table_harness.hpp"

namespace lianqi::junqi {
namespace {

using test::hotSeat;
using test::skirmish;
using test::TableHarness;
using Moves = std::vector<std::string>;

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

TEST_CASE("junqi table: people with open pieces move in turn without waiting for any animation") {
    TableHarness window;
    window.sitDown(skirmish(See::All), hotSeat);
    const Moves round{"g16-g2", "o8-n7", "j3-j2", "c10-b10"};
    for (const std::string& move : round) {
        window.move(move);
    }
    CHECK(window.moves() == round);
    window.wait(1);
    CHECK(std::ranges::count(window.desktop.sounds, ui::Sound::Step) == std::ssize(round));
}

TEST_CASE("junqi table: the screen can be handed over at once, but no one key also lifts the curtain") {
    TableHarness window;
    window.sitDown(skirmish(), hotSeat);
    window.waitFor("Hand the screen to South");
    window.key("Enter");
    CHECK(window.find("Hand over") == nullptr);
    window.move("k12-l11");
    window.key("N");
    window.key("N");
    CHECK(window.shows("Hand the screen to East"));
    CHECK(window.heard(ui::Sound::Capture));
    window.key("Enter");
    window.move("o8-n7");
    CHECK(window.moves() == Moves{"k12-l11", "o8-n7"});
}

TEST_CASE("junqi table: the curtain waits for a mark to be chosen") {
    TableHarness window;
    window.sitDown(skirmish(), hotSeat);
    window.waitFor("Hand the screen to South");
    window.key("Enter");
    window.move("g16-g15");
    window.click("n9");
    window.wait(5);
    window.click("mark big");
    window.waitFor("Hand the screen to East");
}

TEST_CASE("junqi secrecy: whoever is asked for a draw does not see the army of the one who asks") {
    Setup other = skirmish();
    std::swap(other.pieces[parseStation("k12")], other.pieces[parseStation("g16")]);
    std::array<TableHarness, 2> windows;
    windows[0].sitDown(skirmish(), hotSeat);
    windows[1].sitDown(other, hotSeat);
    for (TableHarness& window : windows) {
        window.waitFor("Hand the screen to South");
        window.key("Enter");
        window.key("D");
        window.wait(1);
        CHECK(window.shows("South offers a draw"));
    }
    CHECK(test::lookAlike(windows[0].app().frame(), windows[1].app().frame()));
    windows[0].key("Esc");
    windows[0].waitFor("Hand the screen to South");
    windows[1].key("Enter");
    CHECK(windows[1].position().status() == "draw");
}

TEST_CASE("junqi secrecy: where one person left the cursor is not shown to the next") {
    std::array<TableHarness, 2> windows;
    for (TableHarness& window : windows) {
        window.sitDown(skirmish(), hotSeat);
        window.waitFor("Hand the screen to South");
        window.key("Enter");
    }
    // The bracket stops only on a piece that can move.
    windows[0].key("]");
    for (TableHarness& window : windows) {
        window.key("P");
        window.key("N");
        window.key("Enter");
        window.wait(1);
    }
    CHECK(test::lookAlike(windows[0].app().frame(), windows[1].app().frame()));
}

} // namespace
} // namespace lianqi::junqi
