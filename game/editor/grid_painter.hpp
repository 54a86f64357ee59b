#pragma once

#include "game/editor/editor.hpp"
#include "game/editor/row_edits.hpp"

namespace lianqi {

/// Brush, rectangle, fill, pick, mirrors and resizing, for any game whose board is rows of symbols.
class GridPainter {
public:
    struct Paper {
        std::function<const Rows&()> rows;
        /// Passes the gesture on to `Editor::edit`.
        std::function<void(Rows, std::string_view gesture)> store;
        /// What a new row or column is made of.
        char blank;
        int maxSide;
        /// Symbols that a board has only one of. Painting one moves it, whatever the tool.
        std::string markers;
    };

    /// Where the board is in this frame. `cellAt` may give a cell that is off the board.
    struct Geometry {
        Rect grid;
        std::function<Cell(Point)> cellAt;
        std::function<Rect(Cell)> rectOf;
    };

    /// Keep this much free round the board, for the buttons that resize it.
    static constexpr double border = 34;

    GridPainter(Editor& editor, Paper paper, char symbol)
        : editor_(editor), paper_(std::move(paper)), symbol_(symbol) {}

    void drawTools(ui::Form& form);
    /// A swatch for each symbol, in `columns`. `drawSwatch` draws one.
    void drawSwatches(ui::Form& form, std::string_view symbols, int columns,
                      const std::function<Message(char)>& nameOf,
                      const std::function<void(char, Rect)>& drawSwatch);
    /// Call it after drawing the board in `area`.
    void drawOver(ui::Ui& ui, Rect area, const Geometry& geometry);

private:
    enum class Tool { Brush, Rectangle, Fill, Pick };

    bool handle(const Event& event, Cell cell);
    void begin(Cell cell);
    void extend(Cell cell);
    void end();
    void pressKey();
    void stepPaint(int step);
    bool paintsMarker() const { return paper_.markers.find(symbol_) != std::string::npos; }
    void drawEdges(ui::Ui& ui, Rect board);
    Cell nearestOnBoard(Cell cell) const;

    Editor& editor_;
    Paper paper_;
    /// The swatches' symbols, in order.
    std::string palette_;
    char symbol_;
    Tool tool_ = Tool::Brush;
    Mirrors mirrors_;
    Cell cursor_;
    bool byKeyboard_ = false;
    /// Where the stroke in progress began, and the board as it was then.
    std::optional<std::pair<Cell, Rows>> stroke_;
};

} // namespace lianqi
