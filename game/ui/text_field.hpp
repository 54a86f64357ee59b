#pragma once

#include "game/ui/typed_text.hpp"
#include "game/ui/ui.hpp"

namespace lianqi::ui {

/// A place to type in, with selection and the clipboard. If it has room for two lines, it wraps.
class TextField {
public:
    using OnText = std::function<void(const std::string&)>;

    explicit TextField(std::size_t maxBytes = 2000) : typed_(maxBytes) {}

    const std::string& text() const { return typed_.text(); }
    /// Leaves the caret alone if the text is the same.
    void setText(const std::string& text) { typed_.setText(text); }
    void selectAll() { typed_.selectAll(); }
    void paste(Desktop& desktop) { typed_.onKey(desktop, "Ctrl+V"); }

    void show(Ui& ui, const std::string& id, Rect rect, const Message& placeholder = {},
              const OnText& changed = {});

private:
    bool handle(Ui& ui, const Event& event, bool dragging);
    bool changeLine(std::string_view key);
    void drawSelection(Canvas& canvas) const;
    /// Both measure from the text's corner.
    Rect caretAt(std::size_t index) const;
    std::size_t indexAt(Point point) const;

    TypedText typed_;
    /// How the text was last drawn: the type is in pixels, of which a unit has `scale_`.
    platform::Type type_;
    double scale_ = 1;
    Rect inside_;
    Point scroll_;
};

} // namespace lianqi::ui
