#include "game/ui/text_field.hpp"

namespace lianqi::ui {
namespace {

constexpr double textSize = 17;
constexpr double lineHeight = 25;
/// More than a field's text can fill.
constexpr int mostLines = 4000;
constexpr double endlessWidth = 1e5;

} // namespace

void TextField::show(Ui& ui, const std::string& id, Rect rect, const Message& placeholder,
                     const OnText& changed) {
    const auto onEvent = [=, this, &ui](const Event& event) {
        const std::string before = text();
        const bool used = handle(ui, event, ui.dragging(id));
        if (changed && text() != before) {
            changed(text());
        }
        return used;
    };
    const Feel feel = ui.add({.id = id, .area = rect, .handle = onEvent, .takesText = true});

    Canvas& canvas = ui.canvas;
    const bool wraps = typed_.takesLineBreaks = rect.height > 2.5 * lineHeight;
    const TextStyle style{.size = textSize, .lines = wraps ? mostLines : 1, .atTop = true};
    inside_ = rect.inset(12, wraps ? 6 : (rect.height - lineHeight) / 2 - 1);
    scale_ = canvas.scale();
    type_ = canvas.typeFor(style, wraps ? inside_.width : 0);
    const Rect caret = feel.focused ? caretAt(typed_.caret()) : Rect();
    const auto follow = [](double scroll, double from, double to, double room) {
        return std::min(std::max({scroll, to - room, 0.0}), from);
    };
    scroll_ = {wraps ? 0 : follow(scroll_.x, caret.x, caret.x, inside_.width),
               follow(scroll_.y, caret.y, caret.bottom(), inside_.height)};

    canvas.fill(rect, theme::well, theme::radius);
    canvas.outline(rect,
                   feel.focused   ? theme::mint
                   : feel.hovered ? theme::panelLit
                                  : theme::panel,
                   theme::radius, 1.5);
    canvas.clipped(inside_.inset(-2, 0), [&] {
        const Point corner = inside_.corner() - scroll_;
        if (feel.focused) {
            drawSelection(canvas);
            canvas.fill(caret.moved(corner).inset(-1, 0), theme::gold);
        }
        canvas.text(Message::verbatim(text()), {corner.x, corner.y, wraps ? inside_.width : endlessWidth},
                    style);
        if (text().empty()) {
            canvas.text(placeholder, inside_,
                        {.size = textSize, .color = theme::quiet.faded(0.7), .atTop = wraps});
        }
    });
}

/// The rest of its first line, the lines between, and the start of its last.
void TextField::drawSelection(Canvas& canvas) const {
    const Rect from = caretAt(typed_.selection().first);
    const Rect to = caretAt(typed_.selection().second);
    const auto mark = [&](double left, double top, double right, double bottom) {
        canvas.fill(Rect{left, top, right - left, bottom - top}.moved(inside_.corner() - scroll_),
                    theme::mint.faded(0.35));
    };
    if (to.center().y < from.bottom()) {
        mark(from.x, from.y, to.x, from.bottom());
    } else {
        mark(from.x, from.y, inside_.width, from.bottom());
        mark(0, from.bottom(), inside_.width, to.y);
        mark(0, to.y, to.x, to.bottom());
    }
}

bool TextField::handle(Ui& ui, const Event& event, bool dragging) {
    if (event.kind == Event::Kind::Press || (event.kind == Event::Kind::Move && dragging)) {
        typed_.moveCaret(indexAt(event.at - inside_.corner() + scroll_), event.kind == Event::Kind::Move);
        return true;
    }
    if (event.kind == Event::Kind::Text) {
        typed_.replaceSelection(event.text);
        return true;
    }
    return event.kind == Event::Kind::Key && (typed_.onKey(ui.desktop, event.text) || changeLine(event.text));
}

/// Past the first line or the last, the key is left to move the focus.
bool TextField::changeLine(std::string_view key) {
    const bool up = key == "Up" || key == "Shift+Up";
    if (!up && key != "Down" && key != "Shift+Down") {
        return false;
    }
    const Rect caret = caretAt(typed_.caret());
    const Point wanted = caret.center() + Point{0, up ? -caret.height : caret.height};
    if (wanted.y < 0 || wanted.y > caretAt(text().size()).bottom()) {
        return false;
    }
    typed_.moveCaret(indexAt(wanted), key.starts_with("Shift+"));
    return true;
}

Rect TextField::caretAt(std::size_t index) const {
    const Rect pixels = platform::caretAt(text(), type_, index);
    return {pixels.x / scale_, pixels.y / scale_, 0, pixels.height / scale_};
}

std::size_t TextField::indexAt(Point point) const {
    return platform::indexAt(text(), type_, point * scale_);
}

} // namespace lianqi::ui
