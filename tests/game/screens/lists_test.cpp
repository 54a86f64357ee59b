#include <doctest/doctest.h>

#include "engine/level/pack.hpp"
#include "game/editor/editor_screen.hpp"
#include "game/play/play_screen.hpp"
#include "game/screens/help_screen.hpp"
#include "game/screens/start_level.hpp"
#include "tests/game/grid.hpp"

namespace lianqi {
namespace {

using test::Harness;

std::string titled(const std::string& title) {
    return R"({"game": "link", "board": ["AABB"], "title": ")" + title + "\"}";
}

void choose(Harness& game, const std::string& card, const std::string& choice) {
    game.settle();
    game.click(card + " more");
    game.click(choice);
}

TEST_CASE("a bad level shows its error in the list, and the others still play") {
    Harness game;
    game.scratch.write("lianqi/levels/bad.json", R"({"game": "link", "bord": []})");
    game.scratch.write("lianqi/levels/draft.json", R"({"game": "link", "board": ["AAB"]})");
    game.scratch.write("lianqi/levels/good.json", titled("<b>Good</b>"));
    game.click("My levels");
    game.settle();
    CHECK(game.shows("did you mean \"board\"?"));
    CHECK(game.shows("<b>Good</b>"));
    game.click("draft");
    CHECK(game.screen<EditorScreen>().draft().level().setup->faults().size() == 1);
    game.key("Esc");
    game.click("good");
    test::clickPair(game, 4, "a1-b1");

    game.key("Esc");
    game.click("Leave");
    game.settle();
    CHECK(game.shows("In progress"));
    game.click("good");
    game.click("Continue");
    CHECK(game.screen<PlayScreen>().session().history.cursor() == 1);
}

TEST_CASE("levels are pasted, copied, reordered, moved between packs and deleted without loss") {
    Harness game;
    const Path root = game.app().places().myLevels();
    game.click("My levels");
    for (const char* title : {"One", "Two"}) {
        game.desktop.clipboardText = titled(title);
        game.key("Ctrl+V");
    }
    choose(game, "two", "Move earlier");
    CHECK(readPacks(root)[0].levels == std::vector{root / "two.json", root / "one.json"});
    choose(game, "one", "Copy to the clipboard");
    CHECK(readLevel(game.desktop.clipboardText, rulebook()).title.en == "One");

    game.key("P");
    game.click("New pack");
    game.type("../Best 2");
    game.key("Enter");
    game.click("shelf 1");
    choose(game, "one", "Move to another pack");
    game.click("../Best 2");
    choose(game, "two", "Delete");
    const std::vector<Pack> packs = readPacks(root);
    CHECK_FALSE(packs[0].error);
    CHECK(packs[0].levels.empty());
    CHECK(packs.at(1).levels == std::vector{root / "best-2/one.json"});
    CHECK(readFile(game.app().places().bin() / "two.json") == titled("Two"));

    game.desktop.clipboardText = "hello";
    game.key("Ctrl+V");
    CHECK(game.shows("The clipboard holds no level"));
}

TEST_CASE("a pasted level never shares another's id, and a file put in the folder appears by itself") {
    Harness game;
    const Path root = game.app().places().myLevels();
    game.click("My levels");
    for (const std::string id : {"link-two-turns", "fresh", "fresh"}) {
        game.desktop.clipboardText = R"({"game": "link", "board": ["AA"], "id": ")" + id + "\"}";
        game.key("Ctrl+V");
    }
    CHECK(readDraftFile(root / "level.json").id != "link-two-turns");
    CHECK(readDraftFile(root / "level-2.json").id == "fresh");
    CHECK(readDraftFile(root / "level-3.json").id != "fresh");

    game.scratch.write("lianqi/levels/late.json", titled("Latecomer"));
    last_write_time(root,
                    last_write_time(root) + std::chrono::seconds(1)); // However coarse the disk's clock.
    game.wait(2);
    game.settle();
    CHECK(game.shows("Latecomer"));
}

TEST_CASE("a shortcut's letter is not typed into the field that it opens") {
    Harness game;
    game.click("My levels");
    for (const char* letter : {"P", "N", "N"}) {
        game.key(letter);
        game.type(folded(letter));
    }
    game.key("Enter");
    CHECK(readPacks(game.app().places().myLevels()).at(1).title.en == "n");
}

TEST_CASE("Continue passes over a damaged save") {
    Harness game;
    game.play(titled("Whole"));
    test::clickPair(game, 4, "a1-b1");
    game.relaunch();
    game.scratch.write("lianqi/saves/torn.json", "{");
    CHECK(game.shows("Continue: Whole"));
}

TEST_CASE("a list of 2,000 levels declares only the cards in view, and scrolls to the last") {
    Harness game;
    for (int number = 1; number <= 2'000; ++number) {
        game.scratch.write("lianqi/levels/" + std::to_string(number) + ".json",
                           titled("Level " + std::to_string(number)));
    }
    game.click("My levels");
    game.settle();
    CHECK(game.shows("Level 12\n"));
    CHECK(game.find("100") == nullptr);
    game.send({.kind = Event::Kind::Wheel, .at = game.areaOf("cards").center(), .wheel = -5'000});
    game.settle();
    CHECK(game.shows("Level 2000\n"));
}

TEST_CASE("a won level shows its stars, and leads on to the next") {
    Harness game;
    game.key("1");
    game.key("Enter");
    const Session& session = game.screen<PlayScreen>().session();
    const Path first = session.source;
    Query query;
    for (const std::string& move : session.history.position().solve(query).moves) {
        test::clickPair(game, 5, move);
    }
    game.wait(1);
    game.key("Enter");
    CHECK(game.screen<PlayScreen>().session().source == readPacks(first.parent_path())[0].levels[1]);
    game.click("Back");
    CHECK(game.shows("3 of 24 stars"));
}

TEST_CASE("a puzzle's file that already holds its solution earns no stars") {
    Harness game;
    game.play(R"({"game": "slide", "id": "given", "board": ["1 2", "x 3"], "moves": ["r"]})");
    game.settle();
    CHECK(game.shows("That is the way"));
    CHECK(game.app().profile().record("given") == Record());
}

TEST_CASE("Enter chooses an option, and once it is chosen starts the game") {
    Harness game;
    game.click("link Free play");
    for (const char* key : {"Tab", "Tab", "Enter"}) {
        game.key(key);
    }
    REQUIRE(game.find("Start") != nullptr);
    game.key("Enter");
    CHECK(game.shows("-10x6-"));
}

TEST_CASE("a deal's code is pasted by mouse") {
    Harness game;
    game.desktop.clipboardText = "L1-18x8-H1-48213\n";
    for (const char* control : {"link Free play", "Enter a code", "Paste", "OK"}) {
        game.click(control);
    }
    CHECK(game.screen<PlayScreen>().session().deal == 48213);
}

TEST_CASE("the arrow keys turn the pages of the help") {
    Harness game;
    for (const char* key : {"F1", "Down", "Down"}) {
        game.key(key);
    }
    CHECK(game.shows("the tiles slide after every match"));
}

TEST_CASE("F1 opens the help from every screen that the home screen leads to") {
    for (const char* way :
         {"link Levels", "link Free play", "link Daily board", "junqi New game", "junqi Engineer puzzles",
          "junqi Replays", "slide Levels", "slide Free play", "march Levels", "march Free play",
          "Saved games", "My levels", "Play with friends", "Settings"}) {
        Harness game;
        game.click(way);
        game.key("F1");
        CHECK_MESSAGE(dynamic_cast<HelpScreen*>(&game.app().top()) != nullptr, std::string(way));
    }
}

} // namespace
} // namespace lianqi
