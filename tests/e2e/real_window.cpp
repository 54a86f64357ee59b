#include "tests/e2e/real_window.hpp"

#include <csignal>
#include <fstream>

#include "game/screens/start_level.hpp"

namespace lianqi::test {
namespace {

/// On the emblem of the home screen, and at the top of a long notice.
constexpr Point onEmblem{47, 60};
constexpr Point onNotice{490, 25};

constexpr std::string_view levelFile = "level.json";

std::uint32_t bigEndianAt(std::istream& file, std::streamoff offset) {
    file.seekg(offset);
    std::uint32_t value = 0;
    for (int byte = 0; byte < 4; ++byte) {
        value = (value << 8U) | static_cast<std::uint32_t>(file.get());
    }
    return value;
}

} // namespace

Display::Display()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset",
               "-fbdir", folder_.path()},
              {"PATH=/usr/bin:/bin"}, folder_.path() / "server.txt"),
      name_(':' + server_.printed("(?:^|\n)(\\d+)")) {}

Display::~Display() {
    server_.signal(SIGTERM); // So that it removes its socket.
    server_.exitStatus();
}

Words Display::environment(const Path& home) const {
    return {"DISPLAY=" + name_, "HOME=" + home.string(), "XDG_DATA_HOME=" + home.string(),
            "ALSOFT_DRIVERS=null", "LANG=C.UTF-8"};
}

void Display::xdotool(Words words) const {
    words.insert(words.begin(), "xdotool");
    Process tool(words, environment(folder_.path()), folder_.path() / "xdotool.txt");
    if (tool.exitStatus() != 0) {
        throw std::runtime_error(tool.output());
    }
}

/// Xvfb keeps its screen in a file, in the XWD format.
Color Display::colorAt(Point point) const {
    std::ifstream file(folder_.path() / "Xvfb_screen0", std::ios::binary);
    const std::uint32_t header = bigEndianAt(file, 0);
    const std::uint32_t bytesInLine = bigEndianAt(file, 48);
    const std::uint32_t colours = bigEndianAt(file, 76);
    file.seekg(header + 12 * colours + std::lround(point.y) * bytesInLine + std::lround(point.x) * 4);
    const int blue = file.get();
    const int green = file.get();
    return {file.get() / 255.0, green / 255.0, blue / 255.0};
}

double Display::brightnessAt(Point point) const {
    const Color color = colorAt(point);
    return (color.red + color.green + color.blue) / 3;
}

const Display& ownDisplay() {
    static const Display display;
    setenv("DISPLAY", display.name().c_str(), 1);
    return display;
}

void RealWindow::launch() {
    display_.xdotool({"mousemove", "640", "4"});
    const auto start = std::chrono::steady_clock::now();
    program_.emplace(Words{programFile(), "--lang", "en"}, display_.environment(home_.path()),
                     home_.path() / "output.txt");
    waitUntil("the home screen", [&] { return display_.brightnessAt(onEmblem) > 0.6; });
    launchTime_ = std::chrono::steady_clock::now() - start;
}

void RealWindow::crashAndRelaunch() {
    program_->kill();
    waitUntil("the window to go", [&] { return display_.brightnessAt(onNotice) == 0; });
    twin.relaunch();
    launch();
}

int RealWindow::quit() {
    display_.xdotool({"key", "ctrl+q"});
    return program_->exitStatus();
}

Record RealWindow::record(const std::string& id) const {
    return exists(places().profile()) ? readProfile(readFile(places().profile())).records[id] : Record();
}

void RealWindow::pointAt(Point at, Words then) const {
    then.insert(then.begin(),
                {"mousemove", std::to_string(std::lround(at.x)), std::to_string(std::lround(at.y))});
    display_.xdotool(then);
}

void RealWindow::clickAt(Point at) {
    pointAt(at, {"click", "--delay", "1", "1"});
    twin.clickAt(at);
    twin.settle();
}

void RealWindow::drag(Point from, Point to) {
    pointAt(from, {"mousedown", "1"});
    pointAt(to, {"mouseup", "1"});
    twin.drag(from, to);
}

void RealWindow::key(const std::string& name) {
    display_.xdotool({"key", name == "Esc"      ? "Escape"
                             : name == "Enter"  ? "Return"
                             : name.size() == 2 ? name
                                                : folded(name)});
    twin.key(name);
    twin.settle();
}

void RealWindow::saveAndPlay() {
    key("Ctrl+S");
    key("Enter");
    key("Esc");
    click("My levels");
    click("level");
    // Input is taken in order, so the level is open once this has had its effect.
    key("Ctrl+M");
    waitUntil("the mute", [&] {
        return exists(places().profile()) &&
               readProfile(readFile(places().profile())).settings.contains("muted");
    });
}

void RealWindow::changeLevel(std::string_view from, std::string_view to) {
    for (const Places& each : {places(), twin.app().places()}) {
        std::string text = readFile(each.myLevels() / levelFile);
        writeFile(each.myLevels() / levelFile, text.replace(text.find(from), from.size(), to));
    }
    waitUntil("the notice of a reload", [&] { return display_.brightnessAt(onNotice) > 0.8; });
    twin.wait(1);
}

Record RealWindow::recordOfLevel() const {
    return record(readDraftFile(places().myLevels() / levelFile).id);
}

} // namespace lianqi::test
