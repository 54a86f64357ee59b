#pragma once

#include <string>

#include "game/platform/geometry.hpp"

namespace lianqi::platform {

enum class MouseButton { Left, Right, Middle };

struct Event {
    enum class Kind { Press, Release, Move, Wheel, Key, Text, Resize, Expose, FocusLost, Close };

    Kind kind;
    /// Where the pointer is, or for Resize the new size.
    Point at;
    MouseButton button = MouseButton::Left;
    /// Notches, positive away from the player.
    double wheel = 0;
    /// For Key, its name as buttons show it: "H", "Esc", "Ctrl+Shift+Z". For Text, what was typed, in UTF-8.
    std::string text;
};

} // namespace lianqi::platform
