#pragma once

#include "engine/core/random.hpp"
#include "game/app/app.hpp"
#include "tests/support/files.hpp"

namespace lianqi::test {

class FakeDesktop final : public ui::Desktop {
public:
    void play(ui::Sound sound, int /*semitones*/, double /*volume*/) override { sounds.push_back(sound); }
    std::string clipboard() override { return clipboardText; }
    void setClipboard(const std::string& text) override { clipboardText = text; }

    std::vector<ui::Sound> sounds;
    std::string clipboardText;
};

/// The whole program without a window, used as a player would: by clicks and keys, on a clock of its own.
/// It starts at the home screen, in English, with an empty user folder.
class Harness {
public:
    explicit Harness(Language language = Language::English);

    App& app() { return *app_; }
    FakeDesktop desktop;
    ScratchFolder scratch;

    /// Quits and starts again on the same user folder.
    void relaunch();
    /// Writes a level to a file, and opens it as the command line would. Gives the file.
    Path play(std::string_view json, std::optional<Seed> seed = {});

    /// Null unless the screen has a control with this id. A button's id is its English label.
    const ui::Control* find(std::string_view id);
    /// Throws std::logic_error if there is no such control.
    Rect areaOf(std::string_view id);
    void click(std::string_view id, MouseButton button = MouseButton::Left);
    void clickAt(Point at, MouseButton button = MouseButton::Left);
    void drag(Point from, Point to);
    void key(const std::string& name);
    void type(const std::string& text);
    /// `event.at` is in the screen's units.
    void send(Event event);

    /// Lets time pass on the program's clock.
    void wait(double seconds);
    /// Waits, in real time, until background work is delivered and files are written.
    void settle();

    /// Every text on the screen, a line each.
    std::string texts();
    bool shows(std::string_view text) { return texts().find(text) != std::string::npos; }

    template <class Kind>
    Kind& screen() {
        return dynamic_cast<Kind&>(app_->top());
    }

private:
    Language language_;
    std::optional<App> app_;
    double now_ = 0;
};

} // namespace lianqi::test
