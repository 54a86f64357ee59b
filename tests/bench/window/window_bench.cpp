// Times the real window under Xvfb: its launch, its cost at rest, and its frames.

#include <fstream>

#include <fmt/format.h>

#include "engine/level/writing.hpp"
#include "engine/link/free_play.hpp"
#include "game/editor/open_editor.hpp"
#include "game/platform/window.hpp"
#include "game/play/play_screen.hpp"
#include "tests/e2e/real_window.hpp"
#include "tests/game/grid.hpp"

namespace lianqi::test {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

double millisSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double percentile(std::vector<double> values, double part) {
    std::ranges::sort(values);
    return values[std::lround(part * static_cast<double>(values.size() - 1))];
}

Path statusFolder(const Process& program) {
    return "/proc/" + std::to_string(program.id());
}

double cpuMillis(const Process& program) {
    double total = 0;
    for (const auto& thread : std::filesystem::directory_iterator(statusFolder(program) / "task")) {
        double nanoseconds = 0;
        std::ifstream(thread.path() / "schedstat") >> nanoseconds;
        total += nanoseconds / 1e6;
    }
    return total;
}

void reportRest(std::string_view what, const Process& program) {
    std::this_thread::sleep_for(6s);
    const Clock::time_point start = Clock::now();
    const double before = cpuMillis(program);
    std::this_thread::sleep_for(10s);
    const std::string status = readFile(statusFolder(program) / "status");
    fmt::print("{:<32} {:.2f}% CPU, {} MiB at most\n", what,
               100 * (cpuMillis(program) - before) / millisSince(start),
               std::stoi(status.substr(status.find("VmHWM:") + 6)) / 1024);
}

void timeProgram() {
    RealWindow window;
    std::vector<double> launches;
    for (int launch = 0; launch < 15; ++launch) {
        window.crashAndRelaunch();
        launches.push_back(window.launchMillis());
    }
    fmt::print("{:<32} {:.0f} ms\n", "Launch to the first full frame", percentile(launches, 0.5));
    reportRest("Home screen", window.program());
    window.click("link Free play");
    window.click("Start");
    window.clickAt(cellPoint(window.twin, 14, {0, 0}));
    reportRest("A clock running", window.program());
    for (const char* key :
         {"Esc", "Q", "Esc", "1", "Esc", "3", "Esc", "4", "Esc", "F1", "Esc", "2", "Enter", "S", "H"}) {
        window.key(key);
        std::this_thread::sleep_for(300ms);
    }
    reportRest("Junqi, after a tour of screens", window.program());
}

/// Calls `step` before each sixtieth of a second, and times it with the frame that it causes.
void timeFrames(platform::Window& window, Harness& game, std::string_view what,
                const std::function<void(int tick)>& step) {
    game.settle();
    window.present(game.app().frame());
    std::vector<double> frames;
    for (int tick = 0; frames.size() < 300; ++tick) {
        const Clock::time_point start = Clock::now();
        step(tick);
        game.wait(1.0 / 60);
        if (game.app().wantsFrame()) {
            window.present(game.app().frame());
            frames.push_back(millisSince(start));
        }
        std::this_thread::sleep_until(start + 16ms);
    }
    fmt::print("{:<32} median {:.1f} ms, 99% within {:.1f} ms, worst {:.1f} ms\n", what,
               percentile(frames, 0.5), percentile(frames, 0.99), percentile(frames, 1));
}

std::string freeBoard(int width, int height) {
    return toText(link::freePlayLevel({width, height, link::Gravity::Down}));
}

void timeMatching(platform::Window& window, int width, int height) {
    Harness game;
    game.play(freeBoard(width, height));
    const std::vector<std::string> moves = *game.screen<PlayScreen>().session().solution;
    const Rect grid = game.areaOf("grid");
    timeFrames(window, game, fmt::format("Matching, {}x{}", width, height), [&](int tick) {
        if (tick % 10 == 0) {
            const auto [first, second] = parsePair(moves[tick / 20]);
            const Cell cell = tick % 20 == 0 ? first : second;
            game.clickAt(grid.corner() + Point{cell.column + 0.5, cell.row + 0.5} * (grid.width / width));
        }
    });
}

void timePainting(platform::Window& window) {
    Harness game;
    game.app().push(editorOnFile(game.app(), game.scratch.write("large.json", freeBoard(62, 62))));
    game.click("paint #");
    const Rect grid = game.areaOf("grid");
    game.send({Event::Kind::Press, grid.center()});
    timeFrames(window, game, "Painting, 62x62", [&](int tick) {
        game.send(
            {Event::Kind::Move, grid.center() + Point::atAngle(tick * 0.1) * (tick * grid.width / 700)});
    });
}

void timeScrolling(platform::Window& window) {
    Harness game;
    for (int level = 0; level < 2'000; ++level) {
        game.scratch.write(fmt::format("lianqi/levels/{}.json", level),
                           freeBoard(8 + level % 11, 6 + level % 3));
    }
    game.click("My levels");
    const Point middle = game.areaOf("cards").center();
    timeFrames(window, game, "Scrolling 2,000 levels",
               [&](int) { game.send({.kind = Event::Kind::Wheel, .at = middle, .wheel = -0.5}); });
}

void timeShowing(platform::Window& window, std::string_view what, std::string_view level) {
    Harness game;
    game.play(level);
    timeFrames(window, game, what, [&](int tick) {
        if (tick == 0) {
            game.key("S");
        }
        game.app().redraw();
    });
}

void timePanning(platform::Window& window) {
    Random random(1);
    std::string rows;
    for (int row = 0; row < 1024; ++row) {
        std::string cells(1024, '.');
        std::ranges::generate(cells, [&] { return random.pick(std::string_view(".,~")); });
        cells[512] = row == 512 ? 'S' : row == 1000 ? 'E' : cells[512];
        rows += fmt::format(R"({}"{}")", row == 0 ? "" : ",", cells);
    }
    Harness game;
    game.play(R"({"game": "march", "board": [)" + rows + "]}");
    game.app().frame();
    const Point middle = ui::designSize / 2;
    for (const int notches : {2, 7, 5, 5}) {
        game.send({.kind = Event::Kind::Wheel, .at = middle, .wheel = 1.0 * notches});
        game.send({Event::Kind::Press, middle, MouseButton::Right});
        timeFrames(window, game, "Panning 1024x1024, closer", [&](int tick) {
            game.send({Event::Kind::Move, middle + Point::atAngle(tick * 0.05) * 150});
        });
        game.send({Event::Kind::Release, middle, MouseButton::Right});
    }
}

void timeMenus(platform::Window& window) {
    Harness game;
    constexpr std::array keys{"O", "Esc", "1", "Esc", "2", "Esc", "E", "Esc", "F1", "Esc"};
    timeFrames(window, game, "Changing screens", [&](int tick) {
        if (tick % 15 == 0) {
            game.key(keys[tick / 15 % keys.size()]);
        }
    });
}

void timeGames(platform::Window& window) {
    timeShowing(
        window, "Junqi, four armies",
        R"({"game": "junqi", "pieces": {"south": "random", "east": "random", "north": "random", "west": "random"}})");
    timeShowing(window, "Sliding puzzle",
                R"({"game": "slide", "board": ["? ? ? ?", "? ? ? ?", "? ? ? ?", "? ? ? ?"]})");
    timeShowing(window, "March", readFile(readPacks(sourceFolder() / "levels/march").back().levels.back()));
}

void timeBoards(platform::Window& window) {
    timeMatching(window, 18, 8);
    timeMatching(window, 62, 62);
}

void timeParts(const Words& wanted) {
    const auto wants = [&](const char* part) {
        return wanted.empty() || std::ranges::count(wanted, part) > 0;
    };
    {
        platform::Window window(ui::designSize);
        for (const auto& [part, time] : {std::pair("matching", &timeBoards),
                                         {"games", &timeGames},
                                         {"panning", &timePanning},
                                         {"painting", &timePainting},
                                         {"scrolling", &timeScrolling},
                                         {"screens", &timeMenus}}) {
            if (wants(part)) {
                time(window);
            }
        }
    }
    if (wants("rest")) {
        timeProgram();
    }
}

} // namespace
} // namespace lianqi::test

/// The arguments name the parts to run; with none, it runs them all.
int main(int count, char** arguments) {
    try {
        lianqi::test::ownDisplay();
        lianqi::test::timeParts({arguments + 1, arguments + count});
    } catch (const std::exception& failure) {
        std::fputs(failure.what(), stderr);
        return 1;
    }
}
