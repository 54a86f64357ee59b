#pragma once

#include "engine/slide/notation.hpp"
#include "game/ui/canvas.hpp"

namespace lianqi::slide {

/// A tray of tiles on the canvas: for play, the editor, help and thumbnails.
class BoardView {
public:
    enum class Tint { Plain, Home, Lit, Hinted };

    /// In the middle of `area`, as large as fits.
    BoardView(ui::Canvas& canvas, Rect area, Shape shape);

    double cell() const { return cell_; }
    Rect tray() const;
    /// A spot is a column and a row, which may lie between places.
    Point centerOf(Point spot) const;
    Point spotOf(int place) const;
    Rect rectOf(int place) const { return Rect::around(centerOf(spotOf(place)), {cell_, cell_}); }
    std::optional<int> placeAt(Point point) const;

    void drawTray() const;
    /// Without a number, it lies face down.
    void drawTile(std::optional<int> tile, Point spot, Tint tint) const;
    void drawAll(const Layout& layout) const;
    /// Points from the tile that a move would slide into the gap.
    void drawArrow(int from, int to) const;

private:
    ui::Canvas& canvas_;
    Shape shape_;
    double cell_;
    Rect grid_;
};

} // namespace lianqi::slide
