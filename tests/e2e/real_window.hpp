#pragma once

#include "tests/game/harness.hpp"
#include "tests/game/process.hpp"

namespace lianqi::test {

/// An X server of the test's own, at the size that screens are designed for.
class Display {
public:
    Display();
    ~Display();
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;

    const std::string& name() const { return name_; }
    /// For a program that is to use it, with `home` for its user folder.
    Words environment(const Path& home) const;
    void xdotool(Words words) const;
    /// Of the pixel that is on the screen now.
    Color colorAt(Point point) const;
    /// From 0 to 1.
    double brightnessAt(Point point) const;

private:
    ScratchFolder folder_;
    Process server_;
    std::string name_;
};

/// The one on which this process opens windows. It outlives the graphics libraries, which close their
/// connections only at exit.
const Display& ownDisplay();

/// The real program in a real window, clicked by xdotool. A twin without a window gets the same input, and
/// so knows where everything is; what is checked is what the real one shows and writes.
class RealWindow {
public:
    RealWindow() { launch(); }

    Harness twin;

    Places places() const { return {sourceFolder(), home_.path() / "lianqi"}; }
    Record record(const std::string& id) const;
    const Process& program() const { return *program_; }
    /// From the last start to the home screen.
    double launchMillis() const { return launchTime_.count(); }

    void click(std::string_view id) { clickAt(twin.areaOf(id).center()); }
    void clickAt(Point at);
    void drag(Point from, Point to);
    void key(const std::string& name);

    /// Saves the editor's untitled level, and opens it from My levels.
    void saveAndPlay();
    /// Edits that level's file as a text editor would, and waits for the window to say that it has reloaded.
    void changeLevel(std::string_view from, std::string_view to);
    Record recordOfLevel() const;
    /// Kills it as `kill -9` does, and starts it again.
    void crashAndRelaunch();
    int quit();

private:
    void launch();

    void pointAt(Point at, Words then) const;

    Display display_;
    ScratchFolder home_;
    std::optional<Process> program_;
    std::chrono::duration<double, std::milli> launchTime_{};
};

} // namespace lianqi::test
