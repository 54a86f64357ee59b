#pragma once

#include "game/ui/ui.hpp"

namespace lianqi::ui {

/// One line of text to type in, with selection and the clipboard.
class TextField {
public:
    using OnText = std::function<void(const std::string&)>;

    explicit TextField(std::size_t maxBytes = 2000) : maxBytes_(maxBytes) {}

    const std::string& text() const { return text_; }
    /// Leaves the caret alone if the text is the same.
    void setText(const std::string& text);
    void selectAll();

    void show(Ui& ui, const std::string& id, Rect rect, const Message& placeholder = {},
              const OnText& changed = {});

private:
    bool onKey(Desktop& desktop, std::string_view key);
    bool moveCaret(std::string_view key);
    void replaceSelection(std::string_view typed);
    std::size_t previous(std::size_t index) const;
    std::size_t next(std::size_t index) const;
    double offsetOf(std::size_t index, double scale) const;
    std::size_t indexAt(double offset, double scale) const;

    std::size_t maxBytes_;
    std::string text_;
    /// Byte offsets. The selection lies between them.
    std::size_t caret_ = 0;
    std::size_t anchor_ = 0;
    double scroll_ = 0;
};

} // namespace lianqi::ui
