#include "game/ui/ui.hpp"

namespace lianqi::ui {

void Ui::begin(Point windowPixels, double now) {
    canvas.begin(windowPixels);
    now_ = now;
    nextRedraw_ = std::numeric_limits<double>::infinity();
    cover();
    covered_ = false;
}

void Ui::end() {
    drawTooltip();
    focusMoved_ = false;
    newlyFocused_.reset();
    if (updateHover()) {
        redrawAt(now_);
    }
}

Feel Ui::add(Control control) {
    if (const int earlier = idCounts_[control.id]++; earlier > 0) {
        control.id += '#' + std::to_string(earlier + 1);
    }
    const bool hovered = control.id == hovered_;
    const Feel feel{hovered, hovered && control.id == pressed_, control.id == focused_};
    if (feel.focused && focusMoved_) {
        newlyFocused_ = control.area;
    }
    const Rect reachable = control.area.overlap(canvas.visible());
    controls_.push_back({std::move(control), reachable});
    return feel;
}

void Ui::shortcut(const std::string& key, Callback action) {
    shortcuts_[key] = std::move(action);
}

void Ui::arrows(const std::function<void(int rows, int columns)>& step) {
    const auto arrow = [&](const char* key, int rows, int columns) {
        shortcut(key, [=, this] {
            focused_.clear();
            step(rows, columns);
        });
    };
    arrow("Up", -1, 0);
    arrow("Down", 1, 0);
    arrow("Left", 0, -1);
    arrow("Right", 0, 1);
}

void Ui::cover() {
    controls_.clear();
    idCounts_.clear();
    shortcuts_.clear();
    tooltip_.reset();
    firstStop_ = 0;
    covered_ = true;
}

const Control* Ui::find(std::string_view id) const {
    const auto found =
        std::ranges::find_if(controls_, [&](const Placed& placed) { return placed.control.id == id; });
    return found == controls_.end() ? nullptr : &found->control;
}

double Ui::progress(double start, double duration) {
    if (now_ < start) {
        redrawAt(start);
        return 0;
    }
    if (reducedMotion || now_ >= start + duration) {
        return 1;
    }
    redrawAt(now_);
    return (now_ - start) / duration;
}

void Ui::drawTooltip() {
    if (!tooltip_) {
        return;
    }
    const auto& [anchor, text] = *tooltip_;
    const TextStyle style{.size = 16, .align = Align::Center, .lines = 6};
    constexpr double maxWidth = 420;
    const Point size = canvas.measure(text, style, maxWidth) + Point{24, 14};
    Rect box = Rect::around({anchor.center().x, anchor.y - 8 - size.y / 2}, size);
    box.x = std::clamp(box.x, 8.0, canvas.bounds().width - size.x - 8);
    box.y = box.y < 8 ? anchor.bottom() + 8 : box.y;
    canvas.fill(box, theme::tableDark.faded(0.96), 8);
    canvas.outline(box, theme::panelLit, 8, 1);
    canvas.text(text, Rect::around(box.center(), {maxWidth, size.y}), style);
}

} // namespace lianqi::ui
