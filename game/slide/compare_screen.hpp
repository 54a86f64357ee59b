#pragma once

#include "game/app/app.hpp"
#include "game/screens/search_table.hpp"
#include "game/slide/play_board.hpp"

namespace lianqi::slide {

/// Solves one small board by A* under each heuristic, and again after every move.
class CompareScreen final : public Screen {
public:
    CompareScreen(App& app, const Board& board);

    void draw(ui::Ui& ui) override;

private:
    void setBoard(const Board& board);
    void drawPanel(ui::Ui& ui, Rect rest);
    void drawShares(ui::Ui& ui, const BoardView& view) const;

    Board board_;
    PlayBoard tray_;
    /// No estimate at all, and then each Heuristic.
    std::array<SearchReport, 4> reports_;
    int patternEstimate_ = 0;
    int chosen_ = 2;
    Task task_;
};

/// For a board of at most nine cells.
ui::Button compareButton(App& app, const Board& board);

} // namespace lianqi::slide
