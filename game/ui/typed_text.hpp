#pragma once

#include <algorithm>
#include <string>

#include "game/ui/desktop.hpp"

namespace lianqi::ui {

/// A text with a caret and a selection, and what keys do to them. Places in it are byte offsets.
class TypedText {
public:
    explicit TypedText(std::size_t maxBytes) : maxBytes_(maxBytes) {}

    const std::string& text() const { return text_; }
    std::size_t caret() const { return caret_; }
    std::pair<std::size_t, std::size_t> selection() const { return std::minmax(caret_, anchor_); }

    /// Leaves the caret alone if the text is the same.
    void setText(const std::string& text);
    void selectAll();
    void moveCaret(std::size_t index, bool selecting);
    /// What does not fit is dropped.
    void replaceSelection(std::string_view typed);
    /// Returns whether it used the key.
    bool onKey(Desktop& desktop, std::string_view key);

    /// Otherwise a line break becomes a space.
    bool takesLineBreaks = false;

private:
    bool onCaretKey(std::string_view key);
    std::size_t previous(std::size_t index) const;
    std::size_t next(std::size_t index) const;

    std::size_t maxBytes_;
    std::string text_;
    /// The selection lies between them.
    std::size_t caret_ = 0;
    std::size_t anchor_ = 0;
};

} // namespace lianqi::ui
