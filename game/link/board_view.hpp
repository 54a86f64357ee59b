#pragma once

#include "game/link/tile_theme.hpp"

namespace lianqi::link {

/// A board's place on the screen for one frame, and how to draw on it. It serves play, the editor, help and
/// thumbnails alike.
class BoardView {
public:
    enum class Tint { Plain, Chosen, Marked };

    /// The room that a board needs, in cells: it has a margin for lines that run round the outside.
    static Point extentOf(int width, int height);
    /// The largest place in `area` for that extent, with cells of at most `largestCell`.
    static Rect fit(Rect area, int width, int height, double largestCell);

    BoardView(ui::Canvas& canvas, const TileTheme& theme, Rect place, int width, int height);

    double cell() const { return cell_; }
    /// The cells, without the margin.
    Rect grid() const { return grid_; }
    /// `spot` counts columns across and rows down, and may lie between cells.
    Point centerOf(Point spot) const;
    static Point spotOf(Cell cell) { return {1.0 * cell.column, 1.0 * cell.row}; }
    Rect rectOf(Cell cell) const { return Rect::around(centerOf(spotOf(cell)), {cell_, cell_}); }
    /// It may be off the board.
    Cell cellAt(Point point) const;

    /// Walls, and a dot on every other cell.
    void drawGround(const Rows& rows);
    /// A tile or a wall.
    void drawPiece(char symbol, Point spot, Tint tint = Tint::Plain, const ui::Effect& effect = {});
    void drawAll(const Rows& rows);
    /// The first `part` of a line through these cells, from the edge of the first to the edge of the last.
    void drawLine(std::span<const Cell> cells, double part, Color color) const;
    void frame(Cell cell, Color color) const;

private:
    Sprite bake(char symbol, Tint tint) const;

    ui::Canvas& canvas_;
    const TileTheme& theme_;
    int width_;
    int height_;
    double cell_;
    Rect grid_;
    std::map<std::pair<char, Tint>, Sprite> sprites_;
};

/// A whole board that fills `area`, as in a thumbnail.
void drawStill(App& app, Rect area, const Setup& setup, const Rows& rows);

/// Arrows that show which way tiles slide, and their name.
void drawGravitySign(ui::Canvas& canvas, Rect rect, Gravity gravity);

} // namespace lianqi::link
