#include <doctest/doctest.h>

#include "engine/junqi/qq_files.hpp"
#include "game/junqi/opening/layout_shelf.hpp"
#include "game/play/play_screen.hpp"
#include "tests/game/junqi/table_harness.hpp"

namespace lianqi::junqi {
namespace {

using test::TableHarness;

Layout evenKeel() {
    return loadLayout(test::sourceFolder() / "assets/layouts/01-even-keel.json").layout;
}

void beginArranging(TableHarness& window, std::initializer_list<const char*> choices = {}) {
    window.click("junqi New game");
    for (const char* choice : choices) {
        window.click(choice);
    }
    window.key("Enter");
}

const Setup& setupOn(TableHarness& window) {
    return window.screen<PlayScreen>().session().level.as<Setup>();
}

void chooseFile(TableHarness& window, const Path& file) {
    window.click("file name");
    window.key("Ctrl+A");
    window.type(file.string());
    window.key("Enter");
}

TEST_CASE("junqi set-up: pieces swap by click and by drag, and an illegal place says why") {
    TableHarness window;
    beginArranging(window);
    window.click("Even keel");
    window.move("g12-h12");
    window.drag(window.areaOf("i12").center(), window.areaOf("k14").center());
    window.move("g13-j12");
    CHECK(window.shows("A bomb may not be in the front row"));
    window.click("h13");
    CHECK(window.shows("The camps start empty"));
    window.click("g11");
    CHECK(window.shows("Your army starts in its own zone"));
    window.click("g13");
    window.move("h17-k17");
    CHECK(window.shows("The flag must be in a headquarters"));
    window.click("Ready");

    Layout expected = evenKeel();
    std::swap(expected.places[0], expected.places[1]);
    std::swap(expected.places[2], expected.places[14]);
    CHECK(setupOn(window).armyOf(Seat::South) == expected);
    CHECK(setupOn(window).isOpening());
}

TEST_CASE("junqi set-up: the options and the army are remembered, and the game is saved before any move") {
    TableHarness window;
    beginArranging(window, {"Duel", "West", "All open", "30 s"});
    window.click("Even keel");
    window.key("M");
    window.key("R");
    window.key("Ctrl+Z");
    window.key("Esc");
    window.key("Enter");
    window.key("S");
    window.relaunch();
    CHECK(window.shows("Continue: Duel · All open"));

    beginArranging(window);
    window.key("S");
    const Setup& setup = setupOn(window);
    CHECK(setup.mode == Mode::Duel);
    CHECK(setup.see == See::All);
    CHECK(setup.armyOf(Seat::West) == evenKeel().mirrored());
    CHECK_FALSE(setup.isPresent(Seat::South));
    CHECK(window.areaOf("a9").y > window.areaOf("q9").y);
    window.waitFor("0:30  Your turn");
}

TEST_CASE("junqi set-up: a layout is kept under any name, and a damaged one does not hide the rest") {
    TableHarness window;
    window.scratch.write("lianqi/layouts/broken.json", "{");
    beginArranging(window);
    window.click("Even keel");
    window.move("g12-h12");
    window.key("Ctrl+S");
    window.type("../铁桶 {}");
    window.key("Enter");
    window.key("R");
    window.click("broken");
    CHECK(window.shows("broken.json"));
    window.key("Enter");
    window.click("../铁桶 {}");
    CHECK(window.find("Delete layout") != nullptr);
    window.key("Del");
    CHECK(window.find("../铁桶 {}") == nullptr);
    window.key("S");
    CHECK(setupOn(window).armyOf(Seat::South).places[0] == evenKeel().places[1]);
}

TEST_CASE("junqi set-up: QQ layouts are saved and opened, and a short one is refused") {
    TableHarness window;
    const Path file = window.scratch.path() / "mine.jql";
    beginArranging(window);
    window.click("Even keel");
    window.key("Ctrl+E");
    chooseFile(window, file);
    CHECK(readJql(readFile(file)) == evenKeel());

    window.key("R");
    window.key("Ctrl+O");
    chooseFile(window, window.scratch.write("short.jql", readFile(file).substr(0, 40)));
    CHECK(window.shows("the file is cut short"));
    window.key("Enter");
    window.key("Ctrl+O");
    chooseFile(window, file);
    window.key("S");
    CHECK(setupOn(window).armyOf(Seat::South) == evenKeel());
}

TEST_CASE("junqi set-up: the partner's army is seen only where partners are open") {
    const auto differsByDeal = [](const char* sight) {
        std::array<TableHarness, 2> windows;
        for (TableHarness& window : windows) {
            beginArranging(window, {sight});
            window.click("Even keel");
            window.wait(1);
        }
        return !test::lookAlike(windows[0].app().frame(), windows[1].app().frame());
    };
    CHECK(differsByDeal("Partners open"));
    CHECK_FALSE(differsByDeal("Hidden"));
}

TEST_CASE("junqi set-up: people who share the screen set up in turn, each behind a curtain") {
    TableHarness window;
    beginArranging(window, {"Duel", "Person#2"});
    for (const char* seat : {"South", "North"}) {
        CHECK(window.shows(std::string("Hand the screen to ") + seat));
        window.key("Enter");
        window.click("Even keel");
        window.key("M");
        window.key("S");
    }
    window.waitFor("Hand the screen to South");
    CHECK(setupOn(window).armyOf(Seat::North) == evenKeel().mirrored());
}

TEST_CASE("junqi set-up: backing out asks first only if it would lose an army") {
    TableHarness window;
    beginArranging(window, {"Duel", "Person#2"});
    window.key("Esc");
    CHECK(window.shows("New game"));
    for (const char* key : {"Enter", "Enter", "S", "Esc"}) {
        window.key(key);
    }
    CHECK(window.shows("Leave the set-up?"));
    window.key("Esc");
    CHECK(window.shows("Hand the screen to North"));
}

TEST_CASE("junqi set-up: F1 shows the rules, and the army is as it was afterwards") {
    TableHarness window;
    window.click("junqi New game");
    for (const char* next : {"Set up your army", "Even keel"}) {
        window.key("F1");
        CHECK(window.shows("The armies"));
        window.key("Esc");
        window.click(next);
    }
    for (const char* key : {"F1", "Esc", "S"}) {
        window.key(key);
    }
    CHECK(setupOn(window).armyOf(Seat::South) == evenKeel());
}

} // namespace
} // namespace lianqi::junqi
