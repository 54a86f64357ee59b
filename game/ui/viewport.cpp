#include "game/ui/viewport.hpp"

#include "game/ui/widgets.hpp"

namespace lianqi::ui {
namespace {

constexpr double zoomStep = 1.25;
constexpr double closestCell = 110;
constexpr double readableCell = 36;

} // namespace

Rect Viewport::place(Rect area, Point boardSize, double largestCell) {
    area_ = area;
    fittedCell_ = std::min({area.width / boardSize.x, area.height / boardSize.y, largestCell});
    const Point room = (boardSize - area.size() / cell()) / 2;
    const auto within = [](double pan, double limit) {
        return limit > 0 ? std::clamp(pan, -limit, limit) : 0;
    };
    pan_ = {within(pan_.x, room.x), within(pan_.y, room.y)};
    return Rect::around(area.center() - pan_ * cell(), boardSize * cell());
}

bool Viewport::handle(const Event& event) {
    switch (event.kind) {
    case Event::Kind::Wheel:
        zoomBy(std::pow(zoomStep, event.wheel), event.at);
        return true;
    case Event::Kind::Press:
        travel_ = 0;
        grip_ = event.button == MouseButton::Left ? std::nullopt : std::optional(event.at);
        return false;
    case Event::Kind::Move:
        if (!grip_) {
            return false;
        }
        travel_ += (event.at - *grip_).length();
        pan_ = pan_ - (event.at - *grip_) / cell();
        grip_ = event.at;
        return true;
    case Event::Kind::Release:
        grip_.reset();
        return panned();
    default:
        return false;
    }
}

void Viewport::reveal(Rect onScreen) {
    const auto excess = [](double before, double after) {
        return std::max(0.0, after) - std::max(0.0, before);
    };
    pan_ = pan_ + Point{excess(area_.x - onScreen.x, onScreen.right() - area_.right()),
                        excess(area_.y - onScreen.y, onScreen.bottom() - area_.bottom())} /
                      cell();
}

void Viewport::zoomBy(double factor, Point about) {
    const double before = cell();
    zoom_ = std::clamp(zoom_ * factor, 1.0, std::max(1.0, closestCell / fittedCell_));
    pan_ = pan_ + (about - area_.center()) * (1 / before - 1 / cell());
}

void Viewport::controls(Ui& ui, Rect strip) {
    if (area_.empty()) {
        return;
    }
    const std::array<Button, 3> buttons{{
        {.label = "Zoom out"_msg,
         .key = "-",
         .action = [this] { zoomBy(1 / zoomStep, area_.center()); },
         .icon = Icon::Minus},
        {.label = "Zoom in"_msg,
         .key = "+",
         .action = [this] { zoomBy(zoomStep, area_.center()); },
         .icon = Icon::Plus},
        {.label = "Fit the board"_msg, .key = "Ctrl+0", .action = [this] { zoom_ = 1; }, .icon = Icon::Fit},
    }};
    if (zoom_ > 1 || fittedCell_ < readableCell) {
        iconRow(ui, strip, buttons, Align::Right);
        return;
    }
    for (const Button& each : buttons) {
        ui.shortcut(each.key, each.action);
    }
}

} // namespace lianqi::ui
