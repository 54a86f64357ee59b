#include <doctest/doctest.h>

#include "game/junqi/board/board_map.hpp"
#include "game/play/play_screen.hpp"
#include "game/ui/motion.hpp"
#include "tests/game/junqi/table_harness.hpp"

namespace lianqi::junqi {
namespace {

using test::TableHarness;
using Moves = std::vector<std::string>;

constexpr Rect area{0, 0, 900, 800};
constexpr std::string_view puzzle = R"({"game": "junqi", "id": "dig", "mode": "puzzle", "pieces": {
    "south": {"g16": "engineer", "k14": "major", "h17": "marshal"},
    "east": {"p10": "mine", "q10": "flag", "j13": "captain"}}})";

TEST_CASE("junqi board: whichever seat is at the bottom, its zone lies where south's does") {
    const BoardMap usual(area, Seat::South);
    for (const Seat bottom : allSeats) {
        const BoardMap turned(area, bottom);
        for (int places = 0; places < 4; ++places) {
            for (Place place = 0; place < placeCount; ++place) {
                CHECK(turned.at(stationOf(seatAfter(bottom, places), place)) ==
                      usual.at(stationOf(allSeats[places], place)));
            }
        }
    }
}

TEST_CASE("junqi board: the arrow keys go the way that they point, and reach every station") {
    for (const Seat bottom : allSeats) {
        const BoardMap map(area, bottom);
        std::vector<Station> reached{0};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const Cell step : {Cell{0, 1}, Cell{0, -1}, Cell{1, 0}, Cell{-1, 0}}) {
                const Station to = map.stepFrom(reached[next], step.row, step.column);
                const Point gone = map.at(to) - map.at(reached[next]);
                CHECK(gone.x * step.column + gone.y * step.row == doctest::Approx(gone.length()));
                if (std::ranges::count(reached, to) == 0) {
                    reached.push_back(to);
                }
            }
        }
        CHECK(reached.size() == stationCount);
    }
}

TEST_CASE("junqi board: a curve bends towards the corner station and misses it; other links are straight") {
    const BoardMap map(area, Seat::East);
    for (const Link& link : links) {
        const std::vector<Point> path = map.pathOf({link.first, link.second});
        const Point chordMiddle = lerp(path.front(), path.back(), 0.5);
        const Point middle = ui::startOf(path, 0.5).back();
        if (link.kind != LinkKind::Curve) {
            CHECK(path.size() == 2);
            continue;
        }
        CHECK((middle - area.center()).length() < (chordMiddle - area.center()).length() - 5);
        for (const char* corner : {"g7", "k7", "g11", "k11"}) {
            CHECK((middle - map.at(parseStation(corner))).length() > 15);
        }
    }
}

TEST_CASE("junqi puzzle: it is won by clicks, even while a piece is still riding") {
    TableHarness window;
    window.play(puzzle);
    window.move("g16-p10");
    window.move("p10-q10");
    window.waitFor("Solved!");
    CHECK(window.heard(ui::Sound::Capture));
    CHECK(window.app().profile().record("dig").stars == 3);
}

TEST_CASE("junqi puzzle: a piece can be dragged, and one dropped off the board stays in hand") {
    TableHarness window;
    window.play(puzzle);
    window.drag(window.areaOf("g16").center(), {5, 400});
    CHECK(window.moves().empty());
    window.drag(window.areaOf("g16").center(), window.areaOf("g11").center());
    CHECK(window.moves() == Moves{"g16-g11"});
}

TEST_CASE("junqi puzzle: a second click puts a piece down, and a click on a friend takes that up") {
    TableHarness window;
    window.play(puzzle);
    for (const char* station : {"g16", "g16", "g11", "g16", "k14", "o11"}) {
        window.click(station);
    }
    CHECK(window.moves() == Moves{"k14-o11"});
}

TEST_CASE("junqi puzzle: the keyboard alone makes a move") {
    TableHarness window;
    window.play(puzzle);
    // The brackets visit k14 and then g16, in reading order.
    for (const char* key : {"]", "]", "Enter", "Up", "Up", "Space"}) {
        window.key(key);
    }
    CHECK(window.moves() == Moves{"g16-g14"});
}

TEST_CASE("junqi puzzle: a bracket takes the keyboard back from a button") {
    TableHarness window;
    window.play(puzzle);
    for (const char* key : {"Tab", "]", "Enter", "Up", "Enter"}) {
        window.key(key);
    }
    CHECK(window.moves() == Moves{"k14-k13"});
}

TEST_CASE("junqi board: the brackets go in the order of the screen, however the board is turned") {
    TableHarness window;
    Setup setup = test::duel("north flag h1 major i2 colonel i6 south flag h17 major i14");
    setup.turn = Seat::North;
    window.sitDown(setup, Seating::around(Seat::North));
    window.key("]");
    CHECK(window.shows("i6 is north's colonel"));
}

TEST_CASE("junqi puzzle: Esc puts a piece down before it pauses") {
    TableHarness window;
    window.play(puzzle);
    window.click("g16");
    window.key("Esc");
    window.click("g11");
    CHECK(window.moves().empty());
    CHECK_FALSE(window.shows("Paused"));
    window.key("Esc");
    CHECK(window.shows("Paused"));
}

TEST_CASE("junqi puzzle: a refusal says why") {
    TableHarness window;
    window.play(puzzle);
    window.click("q10");
    CHECK(window.shows("Choose one of your own pieces first"));
    window.click("h17");
    CHECK(window.shows("A piece in a headquarters never moves"));
    window.move("k14-j13");
    CHECK(window.shows("A camp protects that piece"));
    window.click("i12");
    CHECK(window.shows("Only an engineer can turn on the railway"));
    CHECK(window.moves().empty());
}

TEST_CASE("junqi puzzle: pointing at a target previews its route") {
    TableHarness window;
    window.play(puzzle);
    window.click("g16");
    const auto quadsOver = [&](const char* station) {
        window.send({Event::Kind::Move, window.areaOf(station).center()});
        return window.app().frame().size();
    };
    CHECK(quadsOver("i2") > quadsOver("g15"));
    CHECK(quadsOver("g15") > quadsOver("i14"));
}

TEST_CASE("junqi: the home card, the rules and the settings can be shown in both languages") {
    for (const Language language : {Language::English, Language::Chinese}) {
        TableHarness window(language);
        const bool english = language == Language::English;
        CHECK(loadSession(test::sourceFolder() / "assets/home/junqi.json", window.app().places())
                  .history.position()
                  .status() == "playing");
        window.key("O");
        CHECK(window.shows(english ? "Brisk" : "电脑的节奏"));
        window.play(puzzle);
        window.key("F1");
        CHECK(window.shows(english ? "Major-general" : "师长"));
        window.click("Roads and railways");
        CHECK(window.shows(english ? "An engineer turns where it likes" : "工兵可以随意转弯"));
        window.click("Fights");
        CHECK(window.shows(english ? "Both fall" : "同归于尽"));
        window.click("Hidden pieces");
        CHECK(window.shows(english ? "≥7/M" : "≥师/雷"));
    }
}

} // namespace
} // namespace lianqi::junqi
