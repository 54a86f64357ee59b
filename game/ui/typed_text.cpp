#include "game/ui/typed_text.hpp"

#include "engine/core/text.hpp"

namespace lianqi::ui {

void TypedText::setText(const std::string& text) {
    if (text != text_) {
        text_ = text;
        moveCaret(text_.size(), false);
    }
}

void TypedText::selectAll() {
    anchor_ = 0;
    caret_ = text_.size();
}

void TypedText::moveCaret(std::size_t index, bool selecting) {
    caret_ = index;
    anchor_ = selecting ? anchor_ : index;
}

void TypedText::replaceSelection(std::string_view typed) {
    const auto [from, to] = selection();
    text_.erase(from, to - from);
    std::string kept;
    while (!typed.empty() && text_.size() + kept.size() + firstCharacter(typed).size() <= maxBytes_) {
        const std::string_view character = firstCharacter(typed);
        if (static_cast<unsigned char>(character.front()) >= ' ' || (character == "\n" && takesLineBreaks)) {
            kept += character;
        } else if (!typed.starts_with("\r\n")) {
            kept += ' ';
        }
        typed.remove_prefix(character.size());
    }
    text_.insert(from, kept);
    moveCaret(from + kept.size(), false);
}

bool TypedText::onKey(Desktop& desktop, std::string_view key) {
    if (key == "Ctrl+A") {
        selectAll();
    } else if (key == "Ctrl+V") {
        replaceSelection(trimmed(desktop.clipboard()));
    } else if (key == "Ctrl+C" || key == "Ctrl+X") {
        if (const auto [from, to] = selection(); from < to) {
            desktop.setClipboard(text_.substr(from, to - from));
        }
        if (key == "Ctrl+X") {
            replaceSelection("");
        }
    } else if (key == "Backspace" || key == "Shift+Backspace" || key == "Del") {
        if (caret_ == anchor_) {
            caret_ = key == "Del" ? next(caret_) : previous(caret_);
        }
        replaceSelection("");
    } else if (key == "Shift+Enter" && takesLineBreaks) {
        replaceSelection("\n");
    } else {
        return onCaretKey(key);
    }
    return true;
}

bool TypedText::onCaretKey(std::string_view key) {
    constexpr std::string_view shift = "Shift+";
    const bool selecting = key.starts_with(shift);
    key.remove_prefix(selecting ? shift.size() : 0);
    const bool collapsing = !selecting && caret_ != anchor_;
    if (key == "Left") {
        moveCaret(collapsing ? selection().first : previous(caret_), selecting);
    } else if (key == "Right") {
        moveCaret(collapsing ? selection().second : next(caret_), selecting);
    } else if (key == "Home" || key == "End") {
        moveCaret(key == "Home" ? 0 : text_.size(), selecting);
    } else {
        return false;
    }
    return true;
}

std::size_t TypedText::next(std::size_t index) const {
    return index + firstCharacter(std::string_view(text_).substr(index)).size();
}

std::size_t TypedText::previous(std::size_t index) const {
    std::size_t start = 0;
    while (next(start) < index) {
        start = next(start);
    }
    return start;
}

} // namespace lianqi::ui
