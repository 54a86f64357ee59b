#include <fstream>

#include <fmt/format.h>

#include "tests/bench/window/timing.hpp"
#include "tests/e2e/real_window.hpp"
#include "tests/game/grid.hpp"

namespace lianqi::test {
namespace {

using namespace std::chrono_literals;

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

} // namespace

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

} // namespace lianqi::test
