#include "game/junqi/board/station_picker.hpp"

#include <utility>

namespace lianqi::junqi {

void StationPicker::declare(ui::Ui& ui, const BoardMap& map, const Use& use) {
    use_ = use;
    hovered_.reset();
    for (const Station station : readingOrder) {
        const auto handler = [this, station](const Event& event) { return handle(event, station); };
        if (ui.add({.id = stationName(station),
                    .area = map.cellOf(station),
                    .handle = handler,
                    .focusable = false})
                .hovered) {
            hovered_ = station;
        }
    }
    if (!use.held || !ui.dragging(stationName(*use.held))) {
        dragged_.reset();
    }
    declareKeys(ui, map);
}

bool StationPicker::handle(const Event& event, Station station) {
    constexpr double leastDrag = 10;
    if (use_.intercept && use_.intercept(event)) {
        return true;
    }
    if (event.kind == Event::Kind::Move) {
        if (pressedAt_ && use_.held == station &&
            (dragged_ || (event.at - *pressedAt_).length() > leastDrag)) {
            dragged_ = event.at;
        }
        return std::exchange(byKeyboard_, false) || dragged_;
    }
    // A pick may close the screen or draw it again, so it is the last thing done, and by a copy.
    const Use use = use_;
    if (event.kind == Event::Kind::Press && event.button == MouseButton::Left) {
        byKeyboard_ = false;
        cursor_ = station;
        pressedAt_ = event.at;
        // A held piece may be about to be dragged, so only the release puts it down.
        wasHeld_ = use.held == station;
        if (!wasHeld_) {
            use.pick(station);
        }
        return true;
    }
    if (event.kind == Event::Kind::Press && event.button == MouseButton::Right && use.pickAside) {
        use.pickAside(station);
        return true;
    }
    if (event.kind == Event::Kind::Release && event.button == MouseButton::Right && use.releaseAside) {
        use.releaseAside();
        return true;
    }
    if (event.kind == Event::Kind::Release && std::exchange(pressedAt_, std::nullopt)) {
        const bool wasDragged = std::exchange(dragged_, std::nullopt).has_value();
        if (use.held == station && hovered_ && (hovered_ == station ? wasHeld_ && !wasDragged : wasDragged)) {
            use.pick(*hovered_);
        }
        return true;
    }
    return false;
}

void StationPicker::forgetCursor() {
    cursor_.reset();
    byKeyboard_ = false;
}

bool StationPicker::wake(Seat bottom) {
    cursor_ = cursor_.value_or(use_.stops.empty() ? stationAt(bottom, 0, 2) : use_.stops.first());
    return std::exchange(byKeyboard_, true);
}

void StationPicker::declareKeys(ui::Ui& ui, const BoardMap& map) {
    const auto step = [this, map](int rows, int columns) {
        if (wake(map.bottom())) {
            cursor_ = map.stepFrom(*cursor_, rows, columns);
        }
    };
    if (!use_.takesKeys) {
        for (const auto& [key, way] : {std::pair("Shift+Up", Cell{-1, 0}),
                                       {"Shift+Down", {1, 0}},
                                       {"Shift+Left", {0, -1}},
                                       {"Shift+Right", {0, 1}}}) {
            ui.shortcut(key, [step, towards = way] { step(towards.row, towards.column); });
        }
        return;
    }
    ui.arrows(step);
    for (const char* key : {"Enter", "Space"}) {
        ui.shortcut(key, [this, bottom = map.bottom(), pick = use_.pick] {
            if (wake(bottom)) {
                pick(*cursor_);
            }
        });
    }
    if (use_.held) {
        ui.shortcut("Esc", [pick = use_.pick, held = *use_.held] { pick(held); });
    }
    for (const auto& [key, way] : {std::pair("[", -1), {"]", 1}}) {
        ui.shortcut(key, [this, &ui, map, direction = way] {
            // Or Enter would press the button that has the focus.
            ui.focus({});
            jump(map, direction);
        });
    }
}

/// In the order of reading on screen, however the board is turned.
void StationPicker::jump(const BoardMap& map, int direction) {
    PerStation<Station> order = readingOrder;
    std::ranges::sort(order, {}, [&](Station station) { return map.offsetOf(station); });
    const auto start = cursor_ ? std::ranges::find(order, cursor_) - order.begin() : direction > 0 ? -1 : 0;
    for (int count = 1; count <= stationCount; ++count) {
        const Station next = order[(start + stationCount + direction * count) % stationCount];
        if (use_.stops.contains(next)) {
            cursor_ = next;
            byKeyboard_ = true;
            return;
        }
    }
}

void StationPicker::drawCursor(ui::Canvas& canvas, const BoardMap& map) const {
    if (byKeyboard_ && cursor_) {
        const Rect cell = map.cellOf(*cursor_).inset(-3, -1);
        canvas.outline(cell.inset(-1.5), theme::tableDark, 12, 6);
        canvas.outline(cell, theme::white, 11, 3);
    }
}

} // namespace lianqi::junqi
