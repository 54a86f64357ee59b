#pragma once

#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/platform/event.hpp"
#include "game/ui/canvas.hpp"
#include "game/ui/desktop.hpp"

namespace lianqi {

using platform::Event;
using platform::MouseButton;
using Callback = std::function<void()>;

} // namespace lianqi

namespace lianqi::ui {

/// A part of the screen that answers to the pointer or the keyboard.
struct Control {
    /// Follows the control from frame to frame, and lets tests find it.
    std::string id;
    Rect area;
    /// For a click, or Enter or Space while it has the focus.
    Callback activate;
    /// Gets pointer events over it, all of a drag that starts on it, and keys while it has the focus.
    /// Returns whether it used the event.
    std::function<bool(const Event&)> handle;
    bool focusable = true;
    /// A click gives it the focus, and single-key shortcuts are off while it has it.
    bool takesText = false;
};

struct Feel {
    bool hovered = false;
    bool pressed = false;
    bool focused = false;

    bool lit() const { return hovered || focused; }
};

/// A screen draws itself from its state and, as it goes, declares its controls and shortcuts. Events go to
/// what was last declared. So there is no widget tree to keep in step with the game.
class Ui {
public:
    Ui(const Translator& translator, Desktop& machine) : canvas(translator), desktop(machine) {}

    Canvas canvas;
    Desktop& desktop;

    void begin(Point windowPixels, double now);
    void end();

    /// Takes an event measured in pixels. Returns whether anything may look different.
    bool handle(Event event);

    /// Later controls lie over earlier ones, and later shortcuts win.
    Feel add(Control control);
    void shortcut(const std::string& key, Callback action);
    /// Arrow keys, as steps on a grid.
    void arrows(const std::function<void(int rows, int columns)>& step);
    /// Withdraws every control and shortcut declared so far, for something that covers them.
    void cover();

    void focus(std::string id) { focused_ = std::move(id); }
    /// In this frame, the first Tab or arrow goes to the next control declared, rather than to the first.
    void startFocusHere() { firstStop_ = controls_.size(); }
    bool hasFocus(std::string_view id) const { return focused_ == id; }
    bool dragging(std::string_view id) const { return pressed_ == id; }
    const std::string& hovered() const { return hovered_; }
    /// Where the keyboard moved the focus since the last frame, if that control has been declared by now.
    std::optional<Rect> newlyFocused() const { return newlyFocused_; }
    const Control* find(std::string_view id) const;

    /// Text that floats by `anchor`, over everything.
    void tooltip(Rect anchor, const Message& text) { tooltip_ = {anchor, text}; }

    /// Seconds.
    double now() const { return now_; }
    /// How much of a motion is done, from 0 to 1. Frames keep coming until it is 1.
    double progress(double start, double duration);
    void redrawAt(double time) { nextRedraw_ = std::min(nextRedraw_, time); }
    double nextRedraw() const { return nextRedraw_; }

    /// Every motion is over as soon as it starts.
    bool reducedMotion = false;

private:
    struct Placed {
        Control control;
        Rect reachable;
    };

    const Control* under(Point point) const;
    bool updateHover();
    bool press(const Event& event);
    bool release(const Event& event);
    bool wheel(const Event& event);
    bool key(const Event& event);
    bool navigate(const std::string& key);
    void drawTooltip();

    std::vector<Placed> controls_;
    std::map<std::string, int> idCounts_;
    std::map<std::string, Callback> shortcuts_;
    std::string hovered_;
    std::string pressed_;
    std::string focused_;
    std::size_t firstStop_ = 0;
    /// The shortcut that the last key press ran. Its letter is not typed into a field that it opens.
    std::string spentKey_;
    bool covered_ = false;
    bool focusMoved_ = false;
    std::optional<Rect> newlyFocused_;
    std::optional<std::pair<Rect, Message>> tooltip_;
    Point pointer_{-1, -1};
    double now_ = 0;
    double nextRedraw_ = 0;
};

/// The start of a motion that has never run.
inline constexpr double longAgo = -1e9;

} // namespace lianqi::ui
