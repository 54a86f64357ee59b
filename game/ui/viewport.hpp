#pragma once

#include <optional>

#include "game/ui/ui.hpp"

namespace lianqi::ui {

/// Fits a board in an area, and lets the player zoom and pan it. The board is measured in its own cells.
class Viewport {
public:
    /// Gives the whole board's place, which reaches past `area` when zoomed in. A fitted cell is at most
    /// `largestCell` units wide.
    Rect place(Rect area, Point boardSize, double largestCell);

    /// The wheel zooms, and dragging with the middle or right button pans. Returns whether it used the event.
    bool handle(const Event& event);

    /// Lets a left-button press that the board has no use for start a pan.
    void grab(Point at) { grip_ = at; }
    /// Whether the last press has turned into a pan, so that its release is not a click.
    bool panned() const { return travel_ > 4; }

    /// Pans just enough to show a part of the board, given where it is on screen.
    void reveal(Rect onScreen);

    /// Declares the zoom keys, and draws their buttons at the right of `strip` if cells are small or zoomed.
    void controls(Ui& ui, Rect strip);

private:
    void zoomBy(double factor, Point about);
    double cell() const { return fittedCell_ * zoom_; }

    Rect area_;
    double fittedCell_ = 1;
    double zoom_ = 1;
    /// From the board's middle to the area's, in cells.
    Point pan_;
    std::optional<Point> grip_;
    double travel_ = 0;
};

} // namespace lianqi::ui
