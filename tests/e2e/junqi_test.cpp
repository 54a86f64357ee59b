#include <doctest/doctest.h>

#include "engine/junqi/setup.hpp"
#include "game/junqi/opening/layout_shelf.hpp"
#include "game/screens/start_level.hpp"
#include "tests/e2e/real_window.hpp"

namespace lianqi::test {
namespace {

void clickAll(RealWindow& window, std::initializer_list<const char*> controls) {
    for (const char* control : controls) {
        window.click(control);
    }
}

TEST_CASE("a player routes an engineer round the board and takes the flag") {
    RealWindow window;
    clickAll(window, {"junqi Engineer puzzles", "01-all-aboard", "g16", "p10", "p10", "q10"});
    waitUntil("the stars", [&] { return window.record("junqi-all-aboard").stars == 3; });
    CHECK(window.record("junqi-all-aboard").cost == 2);
    CHECK(window.quit() == 0);
}

/// The moves of the game in hand, as the real window last saved it.
std::size_t savedMoves(const RealWindow& window) {
    const std::vector<Path> saves = newestFirst(window.places().saves());
    return saves.empty() ? 0 : readDraftFile(saves.front()).moves.size();
}

TEST_CASE("a player sets up an army, plays against three bots, resigns, and gets the result and the replay") {
    RealWindow window;
    window.click("junqi New game");
    window.key("Enter");
    clickAll(window, {"Even keel", "g12", "h12"});

    window.key("S");
    clickAll(window, {"h12", "h13"});
    waitUntil("the bots to answer", [&] { return savedMoves(window) == 4; });
    window.key("R");
    window.key("Enter");
    waitUntil("the resignation", [&] { return savedMoves(window) >= 5; });
    window.key("S");
    waitUntil("the replay", [&] { return !newestFirst(window.places().replays()).empty(); });
    CHECK(window.quit() == 0);

    const Level game = readDraftFile(newestFirst(window.places().replays()).front());
    junqi::Layout arranged = junqi::loadLayout(sourceFolder() / "assets/layouts/01-even-keel.json").layout;
    std::swap(arranged.places[junqi::placeOf(junqi::parseStation("g12"))],
              arranged.places[junqi::placeOf(junqi::parseStation("h12"))]);
    CHECK(game.as<junqi::Setup>().armyOf(junqi::Seat::South) == arranged);
    CHECK(game.moves.at(0) == "h12-h13");
    CHECK(game.moves.at(4) == "resign:south");
    CHECK(replay(game).position().status() != "playing");
    CHECK(savedMoves(window) == 0);
}

TEST_CASE("an author builds a Junqi puzzle, saves it, changes it from outside, and solves it") {
    RealWindow window;
    clickAll(window, {"Editor", "Four-country Junqi", "seat east", "place mine", "p10", "q9", "q11"});
    window.saveAndPlay();
    window.changeLevel(R"("g16": "engineer")", R"("h15": "engineer")");
    clickAll(window, {"h15", "h16", "h16", "p10", "p10", "q10"});
    CHECK(window.quit() == 0);
    CHECK(window.recordOfLevel().cost == 3);
}

} // namespace
} // namespace lianqi::test
