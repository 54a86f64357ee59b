#include "game/ui/scroller.hpp"

namespace lianqi::ui {
namespace {

constexpr double wheelStep = 90;
/// Keeps focus rings from being cut off.
constexpr double slack = 5;

} // namespace

void Scroller::show(Ui& ui, const std::string& id, Rect area, double contentHeight,
                    const std::function<void(Rect)>& draw) {
    const double range = std::max(0.0, contentHeight - area.height);
    offset_ = std::clamp(offset_, 0.0, range);

    const auto wheel = [this](const Event& event) {
        offset_ -= event.wheel * wheelStep;
        return event.kind == Event::Kind::Wheel;
    };
    ui.add({.id = id, .area = area, .handle = wheel, .focusable = false});
    if (range > 0) {
        ui.shortcut("PgDn", [this, area] { offset_ += area.height * 0.9; });
        ui.shortcut("PgUp", [this, area] { offset_ -= area.height * 0.9; });
        drawBar(ui, id + " bar", area, contentHeight);
    }
    const bool focusIsOutside = ui.newlyFocused().has_value();
    ui.canvas.clipped(area.inset(-slack), [&] {
        draw({area.x, area.y - offset_, area.width, contentHeight});
    });
    if (const std::optional<Rect> focus = ui.newlyFocused(); focus && !focusIsOutside) {
        offset_ += std::max(0.0, focus->bottom() - area.bottom()) - std::max(0.0, area.y - focus->y);
        ui.redrawAt(ui.now());
    }
}

void Scroller::grid(Ui& ui, const std::string& id, Rect area, int count, int columns, double cellHeight,
                    double gap, const std::function<void(int, Rect)>& drawCell) {
    const double pitch = cellHeight + gap;
    const int rows = (count + columns - 1) / columns;
    show(ui, id, area, rows * pitch - gap, [&](Rect content) {
        // One row more on each side, for the keyboard to step onto.
        const int firstRow = std::max(0, static_cast<int>(offset_ / pitch) - 1);
        const int endRow = static_cast<int>((offset_ + area.height) / pitch) + 2;
        for (int index = firstRow * columns; index < std::min(count, endRow * columns); ++index) {
            const int row = index / columns;
            drawCell(index, Rect{content.x, content.y + row * pitch, content.width, cellHeight}.column(
                                index % columns, columns, gap));
        }
    });
}

void Scroller::drawBar(Ui& ui, const std::string& id, Rect area, double contentHeight) {
    const Rect track{area.right() + 4, area.y, 14, area.height};
    const double length = std::max(36.0, area.height * area.height / contentHeight);
    const double ratio = (contentHeight - area.height) / (area.height - length);
    const auto drag = [=, this, dragging = ui.dragging(id)](const Event& event) {
        const bool used = event.kind == Event::Kind::Press || (event.kind == Event::Kind::Move && dragging);
        offset_ = used ? (event.at.y - track.y - length / 2) * ratio : offset_;
        return used;
    };
    const Feel feel = ui.add({.id = id, .area = track, .handle = drag, .focusable = false});
    ui.canvas.fill({track.x + 4, track.y + offset_ / ratio, 6, length},
                   theme::ivory.faded(feel.hovered ? 0.55 : 0.25), 3);
}

} // namespace lianqi::ui
