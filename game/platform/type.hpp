#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/platform/scene.hpp"

namespace lianqi::platform {

enum class Align { Left, Center, Right };
enum class Face { Sans, Serif, Emoji };

/// How to set a text. Text is always plain, never markup.
struct Type {
    double size = 16;
    bool bold = false;
    Face face = Face::Sans;
    /// Wraps at this width, and ends the last line allowed with an ellipsis. Zero means one endless line.
    double width = 0;
    int lines = 1;
    Align align = Align::Left;
};

/// The line that a caret before this byte would fill.
Rect caretAt(std::string_view text, const Type& type, std::size_t index);
/// The byte before which a click at `point` puts the caret.
std::size_t indexAt(std::string_view text, const Type& type, Point point);
/// The text in white, to be tinted when it is drawn.
Picture typeset(std::string_view text, const Type& type);

/// The package to install for a font that the game needs and cannot find.
std::optional<std::string> missingFontPackage();

} // namespace lianqi::platform
