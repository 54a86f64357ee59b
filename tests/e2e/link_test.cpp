#include <doctest/doctest.h>

#include "engine/link/position.hpp"
#include "game/play/play_screen.hpp"
#include "tests/e2e/real_window.hpp"
#include "tests/game/grid.hpp"

namespace lianqi::test {
namespace {

/// Clicks the first `count` matches of a solution, or all of them.
void clickMatches(RealWindow& window, std::size_t count = maxMoves) {
    const History& history = window.twin.screen<PlayScreen>().session().history;
    const int columns = history.as<link::Position>().board().width();
    Query query;
    std::vector<std::string> moves = history.position().solve(query).moves;
    moves.resize(std::min(count, moves.size()));
    for (const std::string& move : moves) {
        const auto [first, second] = parsePair(move);
        window.clickAt(cellPoint(window.twin, columns, first));
        window.clickAt(cellPoint(window.twin, columns, second));
    }
}

TEST_CASE("with no display the program says so in one line, and exits with 1") {
    const ScratchFolder home;
    Process program({programFile()}, {"HOME=" + home.path().string()}, home.path() / "output.txt");
    CHECK(program.exitStatus() == 1);
    CHECK(program.output().starts_with("lianqi: there is no display"));
    CHECK(std::ranges::count(program.output(), '\n') == 1);
}

TEST_CASE("a player wins the first Lianliankan level, though the program is killed half way") {
    RealWindow window;
    window.click("link Levels");
    window.click("01-two-turns");
    clickMatches(window, 2);
    waitUntil("the autosave", [&] {
        const std::vector<Path> saves = newestFirst(window.places().saves());
        return !saves.empty() && loadSession(saves.front(), window.places()).history.cursor() == 2;
    });
    window.crashAndRelaunch();
    window.click("Continue");
    clickMatches(window);
    CHECK(window.quit() == 0);
    CHECK(window.record("link-two-turns").stars == 3);
    CHECK(newestFirst(window.places().saves()).empty());
}

TEST_CASE("an author draws a level, saves it, changes it from outside, sees it reload, and wins it") {
    RealWindow window;
    window.click("Editor");
    window.click("Lianliankan");
    window.click("paint A");
    window.drag(cellPoint(window.twin, 10, {1, 1}), cellPoint(window.twin, 10, {1, 4}));
    window.saveAndPlay();
    window.changeLevel(".AAAA.....", ".AAAABC.CB");
    clickMatches(window);
    CHECK(window.quit() == 0);
    CHECK(window.recordOfLevel().score >= 400);
}

} // namespace
} // namespace lianqi::test
