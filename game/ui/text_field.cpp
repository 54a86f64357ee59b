#include "game/ui/text_field.hpp"

#include "engine/core/text.hpp"

namespace lianqi::ui {
namespace {

constexpr double textSize = 17;

} // namespace

void TextField::setText(const std::string& text) {
    if (text != text_) {
        text_ = text;
        caret_ = anchor_ = text_.size();
    }
}

void TextField::selectAll() {
    anchor_ = 0;
    caret_ = text_.size();
}

void TextField::show(Ui& ui, const std::string& id, Rect rect, const Message& placeholder,
                     const OnText& changed) {
    const Rect inside = rect.inset(12, 0);
    const double scale = ui.canvas.scale();
    const auto handle = [=, this, &ui](const Event& event) {
        const std::string before = text_;
        if (event.kind == Event::Kind::Press || (event.kind == Event::Kind::Move && ui.dragging(id))) {
            caret_ = indexAt(event.at.x - inside.x + scroll_, scale);
            anchor_ = event.kind == Event::Kind::Press ? caret_ : anchor_;
        } else if (event.kind == Event::Kind::Text) {
            replaceSelection(event.text);
        } else if (event.kind != Event::Kind::Key || !onKey(ui.desktop, event.text)) {
            return false;
        }
        if (changed && text_ != before) {
            changed(text_);
        }
        return true;
    };
    const Feel feel = ui.add({.id = id, .area = rect, .handle = handle, .takesText = true});

    Canvas& canvas = ui.canvas;
    canvas.fill(rect, theme::well, theme::radius);
    canvas.outline(rect,
                   feel.focused   ? theme::mint
                   : feel.hovered ? theme::panelLit
                                  : theme::panel,
                   theme::radius, 1.5);
    const double caret = feel.focused ? offsetOf(caret_, scale) : 0;
    scroll_ = std::clamp(scroll_, std::max(0.0, caret - inside.width), caret);
    canvas.clipped(inside.inset(-2, 0), [&] {
        const Rect line{inside.x - scroll_, rect.center().y - 12, 1e5, 24};
        if (feel.focused) {
            const double anchor = offsetOf(anchor_, scale);
            canvas.fill({line.x + std::min(caret, anchor), line.y, std::abs(caret - anchor), line.height},
                        theme::mint.faded(0.35));
            canvas.fill({line.x + caret - 1, line.y, 2, line.height}, theme::gold);
        }
        canvas.text(Message::verbatim(text_), line, {.size = textSize});
        if (text_.empty()) {
            canvas.text(placeholder, inside, {.size = textSize, .color = theme::quiet.faded(0.7)});
        }
    });
}

bool TextField::onKey(Desktop& desktop, std::string_view key) {
    if (key == "Ctrl+A") {
        selectAll();
    } else if (key == "Ctrl+V") {
        replaceSelection(trimmed(desktop.clipboard()));
    } else if (key == "Ctrl+C" || key == "Ctrl+X") {
        const auto [from, to] = std::minmax(caret_, anchor_);
        if (from < to) {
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
    } else {
        return moveCaret(key);
    }
    return true;
}

bool TextField::moveCaret(std::string_view key) {
    constexpr std::string_view shift = "Shift+";
    const bool selecting = key.starts_with(shift);
    key.remove_prefix(selecting ? shift.size() : 0);
    const bool collapsing = !selecting && caret_ != anchor_;
    if (key == "Left") {
        caret_ = collapsing ? std::min(caret_, anchor_) : previous(caret_);
    } else if (key == "Right") {
        caret_ = collapsing ? std::max(caret_, anchor_) : next(caret_);
    } else if (key == "Home" || key == "End") {
        caret_ = key == "Home" ? 0 : text_.size();
    } else {
        return false;
    }
    anchor_ = selecting ? anchor_ : caret_;
    return true;
}

void TextField::replaceSelection(std::string_view typed) {
    const std::size_t from = std::min(caret_, anchor_);
    text_.erase(from, std::max(caret_, anchor_) - from);
    std::string kept;
    while (!typed.empty() && text_.size() + kept.size() + firstCharacter(typed).size() <= maxBytes_) {
        const std::string_view character = firstCharacter(typed);
        kept += static_cast<unsigned char>(character.front()) < ' ' ? " " : character;
        typed.remove_prefix(character.size());
    }
    text_.insert(from, kept);
    caret_ = anchor_ = from + kept.size();
}

std::size_t TextField::next(std::size_t index) const {
    return index + firstCharacter(std::string_view(text_).substr(index)).size();
}

std::size_t TextField::previous(std::size_t index) const {
    std::size_t start = 0;
    while (next(start) < index) {
        start = next(start);
    }
    return start;
}

double TextField::offsetOf(std::size_t index, double scale) const {
    return platform::measure(std::string_view(text_).substr(0, index), {.size = textSize * scale}).x / scale;
}

std::size_t TextField::indexAt(double offset, double scale) const {
    std::vector<std::size_t> starts;
    for (std::size_t index = 0; index < text_.size(); index = next(index)) {
        starts.push_back(index);
    }
    const auto found = std::ranges::partition_point(starts, [&](std::size_t start) {
        return (offsetOf(start, scale) + offsetOf(next(start), scale)) / 2 < offset;
    });
    return found == starts.end() ? text_.size() : *found;
}

} // namespace lianqi::ui
