#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/level/writing.hpp"
#include "engine/link/free_play.hpp"
#include "game/editor/open_editor.hpp"
#include "game/game.hpp"
#include "game/platform/socket.hpp"
#include "game/platform/window.hpp"
#include "game/play/play_screen.hpp"
#include "tests/bench/window/timing.hpp"
#include "tests/game/harness.hpp"
#include "tests/game/process.hpp"

namespace lianqi::test {
namespace {

using namespace std::chrono_literals;

constexpr int ticksInASecond = 60;

/// What the player does before a frame.
using Step = std::function<void(int tick)>;

struct Scene {
    std::string name;
    /// Brings a fresh program to the scene.
    std::function<Step(Harness&)> open;
    int seconds = 6;
};

/// Times each step together with the frame that it causes.
void time(platform::Window& window, const Scene& scene) {
    Harness game;
    game.app().profile().set(Setting<std::string>{"net-listen"}, std::string(platform::loopbackAddress));
    game.app().profile().set(Setting<std::string>{"net-port"}, "");
    const Step step = scene.open(game);
    game.settle();
    window.present(game.app().frame());
    game.app().spreadBaking();
    std::vector<double> frames;
    for (int tick = 0; tick < scene.seconds * ticksInASecond; ++tick) {
        const Clock::time_point start = Clock::now();
        step(tick);
        game.wait(1.0 / ticksInASecond);
        if (game.app().wantsFrame()) {
            window.present(game.app().frame());
            frames.push_back(millisSince(start));
        }
        std::this_thread::sleep_until(start + 1000ms / ticksInASecond);
    }
    fmt::print("{:<32} {:>4} frames: median {:.1f} ms, 99% within {:.1f} ms, worst {:.1f} ms\n", scene.name,
               frames.size(), percentile(frames, 0.5), percentile(frames, 0.99), percentile(frames, 1));
}

/// A key, or after "@" a control to click.
void act(Harness& game, const std::string& action) {
    if (action.starts_with('@')) {
        waitUntil(action, [&] {
            game.wait(0);
            return game.find(action.substr(1)) != nullptr;
        });
        game.click(action.substr(1));
    } else {
        game.key(action);
    }
}

/// Opens `level`, if there is one, and goes through `first`. Then `again` goes round, four actions a second.
auto script(const std::string& level, const Words& first, const Words& again = {}) {
    return [=](Harness& game) -> Step {
        if (!level.empty()) {
            game.play(level);
        }
        for (const std::string& action : first) {
            act(game, action);
        }
        return [&game, again](int tick) {
            if (constexpr int pace = ticksInASecond / 4; tick % pace == 0 && !again.empty()) {
                act(game, again[tick / pace % again.size()]);
            }
        };
    };
}

std::string freeBoard(int width, int height) {
    return toText(link::freePlayLevel({width, height, link::Gravity::Down}));
}

std::string lastLevelOf(const char* game) {
    return readFile(readPacks(sourceFolder() / "levels" / game).back().levels.back());
}

auto matching(int width, int height) {
    return [=](Harness& game) -> Step {
        game.play(freeBoard(width, height));
        return [&game, width, grid = game.areaOf("grid"),
                moves = *game.screen<PlayScreen>().session().solution](int tick) {
            if (tick % 10 == 0) {
                const auto [first, second] = parsePair(moves[tick / 20]);
                const Cell cell = tick % 20 == 0 ? first : second;
                game.clickAt(grid.corner() + Point{cell.column + 0.5, cell.row + 0.5} * (grid.width / width));
            }
        };
    };
}

Step painting(Harness& game) {
    game.app().push(editorOnFile(game.app(), game.scratch.write("large.json", freeBoard(62, 62))));
    game.click("paint #");
    const Rect grid = game.areaOf("grid");
    game.send({Event::Kind::Press, grid.center()});
    return [&game, grid](int tick) {
        game.send(
            {Event::Kind::Move, grid.center() + Point::atAngle(tick * 0.1) * (tick * grid.width / 800)});
    };
}

Step scrolling(Harness& game) {
    for (int level = 0; level < 2'000; ++level) {
        game.scratch.write(fmt::format("lianqi/levels/{}.json", level),
                           freeBoard(8 + level % 11, 6 + level % 3));
    }
    game.click("My levels");
    return [&game, middle = game.areaOf("cards").center()](int) {
        game.send({.kind = Event::Kind::Wheel, .at = middle, .wheel = -0.5});
    };
}

auto panning(double notches) {
    return [=](Harness& game) -> Step {
        Random random(1);
        std::vector<std::string> rows(1024, std::string(1024, '.'));
        for (std::string& row : rows) {
            std::ranges::generate(row, [&] { return random.pick(std::string_view(".,~")); });
        }
        rows[512][512] = 'S';
        rows[1000][512] = 'E';
        game.play(Json{{"game", "march"}, {"board", rows}}.dump());
        const Point middle = game.areaOf("map").center();
        game.send({.kind = Event::Kind::Wheel, .at = middle, .wheel = notches});
        game.send({Event::Kind::Press, middle, MouseButton::Right});
        return [&game, middle](int tick) {
            game.send({Event::Kind::Move, middle + Point::atAngle(tick * 0.05) * 150});
        };
    };
}

std::string finishedGame(const std::string& start) {
    Level level = dealt(readLevel(start, rulebook()), 1);
    Random random(1);
    for (const auto position = level.setup->start(); level.moves.size() < 100;) {
        level.moves.push_back(position->play(random.pick(position->legalMoves())["move"].get<std::string>()));
    }
    level.moves.emplace_back("draw");
    return toText(level);
}

std::vector<Scene> scenes() {
    const std::string armies =
        R"({"game": "junqi", "pieces": {"south": "random", "east": "random", "north": "random", "west": "random"}})";
    const std::string fifteen = R"({"game": "slide", "board": ["? ? ? ?", "? ? ? ?", "? ? ? ?", "? ? ? ?"]})";
    const Words tour{"O",     "Esc",   "F1",    "Esc",   "G",     "Esc",   "L",     "Esc",
                     "F",     "Esc",   "1",     "Enter", "Esc",   "Q",     "Esc",   "@link Free play",
                     "Enter", "@Back", "Esc",   "2",     "Enter", "S",     "@Back", "@junqi Engineer puzzles",
                     "Enter", "@Back", "Esc",   "3",     "Enter", "V",     "Esc",   "@Back",
                     "Esc",   "4",     "Enter", "V",     "Esc",   "@Back", "Esc",   "E",
                     "1",     "Esc",   "E",     "2",     "Esc",   "E",     "4",     "Esc"};
    return {
        {"Matching, 18x8", matching(18, 8)},
        {"Matching, 62x62", matching(62, 62)},
        {"Junqi, setting up", script({}, {"2", "Enter", "@Even keel"}, {"@g12", "@h12"})},
        {"Junqi, bots at the table", script(armies, {"R", "Enter"}), 12},
        {"Junqi, over the network",
         script({}, {"F", "@Four-country Junqi", "@Open a table", "@Start", "@Pass", "R", "Enter"}), 12},
        {"Junqi, a replay", script(finishedGame(armies), {"Home"}, {"Right"})},
        {"Junqi, a puzzle", script(lastLevelOf("junqi"), {"@Show me"})},
        {"Sliding puzzle", script(fifteen, {"@Show me"})},
        {"Sliding puzzle, the search", script(lastLevelOf("slide"), {"V"}, {"1", "2", "3"})},
        {"March", script(lastLevelOf("march"), {"@Show me"})},
        {"March, the search", script(lastLevelOf("march"), {"V", "3"})},
        {"Panning 1024x1024, from afar", panning(2)},
        {"Panning 1024x1024, nearer", panning(9)},
        {"Panning 1024x1024, near", panning(14)},
        {"Panning 1024x1024, close", panning(19)},
        {"Painting, 62x62", painting},
        {"Scrolling 2,000 levels", scrolling},
        {"Pausing and resuming", script(freeBoard(18, 8), {}, {"Esc"})},
        {"Changing screens", script({}, {}, tour), static_cast<int>(tour.size()) / 4},
    };
}

} // namespace

void timeFrames(std::string_view word) {
    platform::Window window(ui::designSize);
    for (const Scene& scene : scenes()) {
        if (scene.name.find(word) != std::string::npos) {
            time(window, scene);
        }
    }
}

} // namespace lianqi::test
