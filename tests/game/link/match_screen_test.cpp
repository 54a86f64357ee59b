#include "game/link/match_screen.hpp"

#include <doctest/doctest.h>

#include "engine/level/writing.hpp"
#include "game/link/settings.hpp"
#include "tests/game/grid.hpp"

namespace lianqi::link {
namespace {

using test::Harness;

const Session& sessionOf(Harness& game) {
    return game.screen<MatchScreen>().session();
}

const Board& boardOf(Harness& game) {
    return sessionOf(game).history.as<Position>().board();
}

void match(Harness& game, std::string_view move) {
    test::clickPair(game, boardOf(game).width(), move);
}

std::string level(const std::string& keys) {
    return R"({"game": "link", "id": "test", )" + keys + "}";
}

const std::string falling = level(
    R"("gravity": "down", "kinds": 9, "board": ["????????", "????????", "????????", "????????", "????????"])");
const std::string timed = level(R"("seconds": 60, "refill": 5, "board": ["AABBCC"])");

TEST_CASE("fast clicks during every animation take exactly their pairs, and win") {
    Harness game;
    game.play(falling, 3);
    const std::vector<std::string> solution = *sessionOf(game).solution;
    for (const std::string& move : solution) {
        const int before = boardOf(game).tileCount();
        match(game, move);
        REQUIRE(boardOf(game).tileCount() == before - 2);
        game.wait(0.03);
    }
    game.wait(1);
    CHECK(game.shows("Cleared!"));
    CHECK(game.app().profile().record("test").stars == 3);
    game.settle();
    CHECK(newestFirst(game.app().places().saves()).empty());
}

TEST_CASE("a refusal says why, and takes nothing") {
    Harness game;
    game.play(level(R"("board": ["A.BC", "D..D", "CB.A"])"));
    match(game, "a1-d3");
    CHECK(game.shows("That needs three turns"));
    match(game, "a1-a2");
    CHECK(game.shows("Those two are not alike"));
    CHECK(boardOf(game).tileCount() == 8);
    game.clickAt(test::cellPoint(game, 4, {1, 3}));
    CHECK(boardOf(game).tileCount() == 6);
}

TEST_CASE("the keyboard alone plays, undoes and redoes") {
    Harness game;
    game.play(level(R"("board": ["ABBA"])"));
    for (const char* key : {"Right", "Space", "Left", "Enter"}) {
        game.key(key);
    }
    CHECK(boardOf(game).rows() == Rows{".BB."});
    game.key("Ctrl+Z");
    CHECK(boardOf(game).rows() == Rows{"ABBA"});
    game.key("Ctrl+Y");
    CHECK(boardOf(game).rows() == Rows{".BB."});
}

TEST_CASE("hints asked again and again cost one each position, and are used up") {
    Harness game;
    game.play(level(R"("hints": 2, "board": ["AABBCCDD"])"));
    for (const char* move : {"a1-b1", "c1-d1", "e1-f1"}) {
        for (int press = 0; press < 5; ++press) {
            game.key("H");
            game.key("H");
            game.settle();
        }
        match(game, move);
        CHECK(sessionOf(game).hints == std::min<int>(2, static_cast<int>(sessionOf(game).history.cursor())));
    }
    CHECK(game.shows("Hint ×0"));
}

TEST_CASE("the clock waits for the first touch, and stands still while the board is hidden") {
    Harness game;
    game.play(timed);
    game.wait(30);
    CHECK(game.shows("1:00"));
    match(game, "a1-b1");
    game.wait(20);
    CHECK(game.shows("0:40"));
    SUBCASE("by the pause") {
        game.key("Esc");
    }
    SUBCASE("by losing the focus") {
        game.send({Event::Kind::FocusLost});
    }
    game.wait(500);
    CHECK(game.shows("Paused"));
    CHECK(game.find("grid") == nullptr);
    game.key("Esc");
    match(game, "c1-d1");
    CHECK(game.shows("0:45"));
}

TEST_CASE("when time is up the player can go on without the clock") {
    Harness game;
    game.play(timed);
    match(game, "a1-b1");
    game.wait(61);
    CHECK(game.shows("Time is up"));
    game.key("G");
    game.wait(100);
    match(game, "c1-d1");
    match(game, "e1-f1");
    game.wait(1);
    CHECK(game.shows("Cleared!"));
}

TEST_CASE("the relaxed setting removes the countdown") {
    Harness game;
    game.app().profile().set(settings::relaxed, true);
    game.play(timed);
    match(game, "a1-b1");
    game.wait(1'000);
    CHECK_FALSE(game.shows("Time is up"));
}

TEST_CASE("a dead end is announced, the clock runs on, and there is a way out") {
    Harness game;
    game.play(level(R"("seconds": 60, "board": ["AAAB", "..BA"])"));
    match(game, "a1-b1");
    game.settle();
    game.wait(10);
    CHECK(game.shows("No match is left."));
    CHECK(game.shows("0:50"));
    SUBCASE("rewinding") {
        game.click("Rewind");
        CHECK(boardOf(game).tileCount() == 6);
    }
    SUBCASE("a shuffle, which can be undone") {
        game.key("S");
        game.settle();
        CHECK(sessionOf(game).history.position().status() == "playing");
        game.key("Ctrl+Z");
        game.settle();
        CHECK(boardOf(game).rows() == Rows{"..AB", "..BA"});
        game.key("R");
    }
    CHECK_FALSE(game.shows("No match is left."));
}

TEST_CASE("a hint on a lost board says so, and rewinds to the last position that can be won") {
    Harness game;
    game.play(level(R"("board": ["AAAB.CC.DD", "..BA......"])"));
    match(game, "f1-g1");
    match(game, "a1-b1");
    game.key("H");
    game.settle();
    CHECK(game.shows("This board can no longer be won."));
    game.click("Rewind");
    CHECK(sessionOf(game).history.cursor() == 1);
}

TEST_CASE("Continue brings back the board, the undo history and the clock") {
    Harness game;
    game.play(falling, 5);
    const std::vector<std::string> solution = *sessionOf(game).solution;
    for (int move = 0; move < 3; ++move) {
        match(game, solution[move]);
        game.wait(7);
    }
    game.key("Ctrl+Z");
    const Board left = boardOf(game);
    game.relaunch();
    game.click("Continue");
    CHECK(boardOf(game) == left);
    CHECK(game.shows("0:21"));
    game.key("Ctrl+Y");
    CHECK(std::ranges::equal(sessionOf(game).history.played(), std::span(solution).first(3)));
    game.settle();
    CHECK(newestFirst(game.app().places().saves()).size() == 1);
}

TEST_CASE("a level reloads when its file changes, and an error appears over the last good version") {
    Harness game;
    const Path file = game.play(level(R"("board": ["ABBA"])"));
    test::writeFile(file, "{\n\"game\" \"link\"}");
    game.wait(1);
    CHECK(game.shows("line 2"));
    CHECK(boardOf(game).tileCount() == 4);
    test::writeFile(file, level(R"("board": ["ABCCBA"])"));
    game.wait(1);
    CHECK_FALSE(game.shows("line 2"));
    CHECK(boardOf(game).tileCount() == 6);

    match(game, "c1-d1");
    test::writeFile(file, level(R"("title": "Renamed", "board": ["ABCCBA"])"));
    game.wait(1);
    CHECK(game.shows("Renamed"));
    CHECK(boardOf(game).tileCount() == 4);
}

TEST_CASE("restarting a game that is well under way asks first") {
    Harness game;
    game.play(falling, 5);
    for (int move = 0; move < 6; ++move) {
        match(game, sessionOf(game).solution->at(move));
    }
    game.key("Ctrl+R");
    CHECK(sessionOf(game).history.cursor() == 6);
    game.key("Enter");
    CHECK(sessionOf(game).history.moves().empty());
}

TEST_CASE("a free game's code, or the board itself, gives a friend the same deal") {
    Harness mine;
    mine.click("link Free play");
    mine.click("16×9");
    mine.click("Gravity more");
    mine.key("Enter");
    CHECK(boardOf(mine).width() == 16);
    mine.key("Esc");
    Harness theirs;
    SUBCASE("the code") {
        mine.key("C");
        theirs.click("link Free play");
        theirs.key("C");
        theirs.type(mine.desktop.clipboardText);
        theirs.key("Enter");
    }
    SUBCASE("the board") {
        mine.key("B");
        theirs.play(mine.desktop.clipboardText);
    }
    CHECK(boardOf(theirs) == boardOf(mine));
}

TEST_CASE("a large board zooms, and keeps the chosen tile meanwhile") {
    Harness game;
    Setup wide;
    wide.rows.assign(40, std::string(60, '?'));
    game.play(toText(Level{.setup = std::make_shared<Setup>(wide)}), 1);
    const Rect fitted = game.areaOf("grid");
    const std::string move = sessionOf(game).solution->front();
    const Pair pair = pairOf(move);
    game.clickAt(test::cellPoint(game, 60, pair.first));
    game.send({.kind = Event::Kind::Wheel, .at = test::cellPoint(game, 60, pair.second), .wheel = 1});
    CHECK(game.areaOf("grid").width > fitted.width * 1.15);
    game.key("Ctrl+0");
    game.clickAt(test::cellPoint(game, 60, pair.second));
    CHECK(sessionOf(game).history.cursor() == 1);
}

} // namespace
} // namespace lianqi::link
