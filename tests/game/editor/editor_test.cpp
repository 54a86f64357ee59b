#include <doctest/doctest.h>

#include "engine/level/writing.hpp"
#include "engine/link/setup.hpp"
#include "game/editor/editor_screen.hpp"
#include "game/editor/open_editor.hpp"
#include "game/screens/start_level.hpp"
#include "tests/game/grid.hpp"

namespace lianqi {
namespace {

using test::Harness;

const std::string small = R"({"game": "link", "id": "mine", "board": ["....", "....", "...."]})";

const Draft& draftOf(Harness& game) {
    return game.screen<EditorScreen>().draft();
}

Rows rowsOf(Harness& game) {
    return draftOf(game).level().as<link::Setup>().rows;
}

Path edit(Harness& game, const std::string& text) {
    Path file = game.scratch.write("level.json", text);
    game.app().push(editorOnFile(game.app(), file));
    return file;
}

void stroke(Harness& game, std::string_view cells) {
    const int columns = static_cast<int>(rowsOf(game).front().size());
    const auto [from, to] = parsePair(cells);
    game.drag(test::cellPoint(game, columns, from), test::cellPoint(game, columns, to));
}

void awaitVerdict(Harness& game) {
    game.wait(0);
    game.wait(0.2);
    game.settle();
}

TEST_CASE("each tool paints, and each stroke is one step to undo") {
    Harness game;
    edit(game, small);
    stroke(game, "a1-d1");
    CHECK(rowsOf(game) == Rows{"????", "....", "...."});
    game.key("R");
    game.click("paint #");
    stroke(game, "b3-a2");
    CHECK(rowsOf(game) == Rows{"????", "##..", "##.."});
    game.key("F");
    game.click("paint A");
    stroke(game, "d3-d3");
    CHECK(rowsOf(game) == Rows{"????", "##AA", "##AA"});
    game.key("I");
    stroke(game, "a2-a2");
    game.click("Mirror left and right");
    game.click("Mirror top and bottom");
    stroke(game, "a1-a1");
    CHECK(rowsOf(game) == Rows{"#??#", "##AA", "##A#"});
    game.click("grow left");
    game.click("shrink top");
    CHECK(rowsOf(game) == Rows{".##AA", ".##A#"});
    for (int step = 0; step < 5; ++step) {
        game.key("Ctrl+Z");
    }
    CHECK(rowsOf(game) == Rows{"????", "....", "...."});
}

TEST_CASE("the keyboard alone draws a rectangle") {
    Harness game;
    edit(game, small);
    for (const char* key : {"R", "Right", "Right", "Space", "Right", "Down", "Space", "Down"}) {
        game.key(key);
    }
    CHECK(rowsOf(game) == Rows{".??.", ".??.", "...."});
}

TEST_CASE("keys step through the paints and the panel's pages") {
    Harness game;
    edit(game, small);
    for (const char* key : {"]", "Space", "[", "[", "Right", "Space", "Ctrl+2", "Tab", "Right"}) {
        game.key(key);
    }
    CHECK(rowsOf(game).front() == "#9..");
    CHECK(draftOf(game).level().as<link::Setup>().gravity == link::Gravity::Down);
}

TEST_CASE("a click on a notice puts it away, and presses no button under it") {
    Harness game;
    edit(game, small);
    stroke(game, "a1-b1");
    game.key("Ctrl+S");
    game.wait(0.5);
    REQUIRE(game.areaOf("notice").contains(game.areaOf("Undo").center()));
    game.click("Undo");
    CHECK(draftOf(game).canUndo());
    CHECK(game.find("notice") == nullptr);
}

TEST_CASE("the verdict follows the draft") {
    Harness game;
    edit(game, R"({"game": "link", "board": ["AB.", "BA."]})");
    awaitVerdict(game);
    CHECK(game.shows("Impossible"));
    game.click("paint A");
    stroke(game, "c1-c1");
    CHECK(game.shows("\n!\n"));
    stroke(game, "c2-c2");
    CHECK(game.shows("Thinking"));
    awaitVerdict(game);
    CHECK(game.shows("Winnable: 3 pairs"));
    CHECK_FALSE(game.shows("\n!\n"));

    const std::string before = draftOf(game).text();
    game.key("F6");
    for (int moment = 0; moment < 6; ++moment) {
        game.wait(0.7);
    }
    CHECK(game.shows("Cleared!"));
    game.key("Esc");
    CHECK(draftOf(game).text() == before);
    CHECK(draftOf(game).canUndo());
    game.settle();
    CHECK(newestFirst(game.app().places().saves()).empty());
}

TEST_CASE("text fields take typing, selection and paste, and keep hotkeys off") {
    Harness game;
    edit(game, small);
    game.click("About");
    game.click("Title in Chinese");
    game.type("庭院x");
    game.key("Backspace");
    game.key("Shift+Left");
    game.desktop.clipboardText = "园 {}";
    game.key("Ctrl+V");
    CHECK(draftOf(game).level().title.zh == "庭园 {}");
    game.key("Ctrl+Z");
    CHECK(draftOf(game).level().title.empty());

    game.click("Rules");
    game.click("Kinds");
    game.type("3");
    game.type("7");
    CHECK(game.shows("from 1 to 36"));
    CHECK_FALSE(draftOf(game).level().as<link::Setup>().kinds);
}

TEST_CASE("the notes wrap, take line breaks, and are walked by arrows and clicks") {
    Harness game;
    edit(game, small);
    game.click("About");
    game.click("Notes");
    game.desktop.clipboardText = "one\r\ntwo";
    game.key("Ctrl+V");
    game.key("Shift+Enter");
    game.type("333");
    game.key("Up");
    game.type("!");
    CHECK(draftOf(game).level().notes == "one\ntwo!\n333");
    game.clickAt(game.areaOf("Notes").corner() + Point{150, 15});
    game.type("?");
    CHECK(draftOf(game).level().notes == "one?\ntwo!\n333");

    game.key("Up");
    game.key("Ctrl+V");
    CHECK(draftOf(game).level().author == "one two");
}

TEST_CASE("random edits in every game undo to the start, and survive a save and a load") {
    Random random(11);
    for (const Game* kind : allGames()) {
        Harness game;
        const std::string start = toText(Level{.setup = kind->blank()});
        const Path file = edit(game, start);
        const auto anywhere = [&] {
            return Point{40 + 1200 * random.fraction(), 90 + 620 * random.fraction()};
        };
        for (int step = 0; step < 250; ++step) {
            if (game.app().hasOverlay()) {
                game.key("Esc");
            }
            const Point at = anywhere();
            game.drag(at, random.below(2) == 0 ? at : anywhere());
            game.type(std::to_string(random.below(10)));
            game.click(random.below(4) == 0 ? "Undo" : "Draw");
        }
        game.app().closeOverlay();
        const std::string edited = draftOf(game).text();
        CHECK(edited != start);
        game.key("Ctrl+S");
        CHECK(readFile(file) == edited);
        CHECK(toText(readDraftFile(file)) == edited);
        while (draftOf(game).canUndo()) {
            game.click("Undo");
        }
        CHECK(draftOf(game).text() == start);
    }
}

TEST_CASE("a file that changes is reloaded, but never over unsaved work, and never overwritten unasked") {
    Harness game;
    const Path file = edit(game, small);
    test::writeFile(file, "{\n\n,}");
    game.wait(1);
    CHECK(game.shows("line 3"));
    test::writeFile(file, R"({"game": "link", "board": ["AA.."]})");
    game.wait(1);
    CHECK(rowsOf(game) == Rows{"AA.."});

    stroke(game, "c1-d1");
    const std::string theirs = R"({"game": "link", "board": ["BB"]})";
    test::writeFile(file, theirs);
    game.wait(1);
    CHECK(rowsOf(game) == Rows{"AA??"});
    game.key("Ctrl+S");
    CHECK(game.shows("has changed on disk"));
    CHECK(readFile(file) == theirs);
    game.click("Save over it");
    CHECK(readFile(file) == draftOf(game).text());
}

TEST_CASE("saving under a second name makes a second level, with stars of its own") {
    Harness game;
    const Path file = edit(game, small);
    game.key("Ctrl+Shift+S");
    game.type("second");
    game.key("Enter");
    game.key("Ctrl+S");
    CHECK(readFile(file) == small);
    CHECK(readDraftFile(file.parent_path() / "second.json").id.starts_with("link-"));
}

TEST_CASE("the author is asked before comments are lost") {
    Harness game;
    const Path file = edit(game, "// Keep me\n" + small);
    game.key("Ctrl+S");
    CHECK(game.shows("The file has comments"));
    CHECK(readFile(file).starts_with("// Keep me"));
}

TEST_CASE("a shipped level opens as a copy with its own id, and cannot be saved over") {
    Harness game;
    const Path shipped = readPacks(test::sourceFolder() / "levels/link").at(1).levels.at(0);
    const std::string bytes = readFile(shipped);
    game.app().push(editorOnFile(game.app(), shipped));
    CHECK(draftOf(game).level().id != readDraftFile(shipped).id);
    game.key("Ctrl+S");
    game.type(shipped.string());
    game.key("Enter");
    game.click("Replace");
    CHECK(game.shows("the game's own levels"));
    CHECK(readFile(shipped) == bytes);
}

TEST_CASE("leaving or quitting with unsaved work asks first, and a crash leaves a draft to recover") {
    Harness game;
    const Path file = edit(game, small);
    stroke(game, "a1-c1");
    for (const char* key : {"Esc", "Ctrl+Q"}) {
        game.key(key);
        CHECK(game.shows("Save your level?"));
        game.key("Esc");
    }
    game.wait(0.1);
    game.relaunch();
    game.click("Editor");
    CHECK(game.shows("Lianliankan · Untitled"));
    game.click("Recover");
    CHECK(rowsOf(game) == Rows{"???.", "....", "...."});

    game.key("Esc");
    game.click("Save");
    game.settle();
    CHECK(game.find("Editor") != nullptr);
    CHECK(newestFirst(game.app().places().drafts()).empty());
    CHECK(readDraftFile(file).as<link::Setup>().rows.front() == "???.");
    CHECK(readDraftFile(file).id == "mine");
}

} // namespace
} // namespace lianqi
