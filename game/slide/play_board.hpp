#pragma once

#include "game/slide/board_view.hpp"
#include "game/ui/ui.hpp"

namespace lianqi::slide {

/// A tray that answers to clicks and arrow keys. Its tiles glide to wherever the board has them now, so
/// moves, undo and a new deal all look after themselves.
class PlayBoard {
public:
    using Push = std::function<void(const Ways&)>;
    using Refuse = std::function<void(const Message&)>;

    PlayBoard(const Board& board, Push push, Refuse refuse);

    void draw(ui::Ui& ui, const BoardView& view, const Board& board, std::optional<Way> hint = {});

    /// Where a tile was last drawn.
    Point spotOf(int tile) const { return spots_[tile]; }

private:
    void follow(ui::Ui& ui, const BoardView& view, const Board& board);
    bool handle(const Event& event, std::optional<int> place, double now);
    void slideTowards(Cell step);

    Push push_;
    Refuse refuse_;
    Board board_;
    /// By tile.
    std::array<Point, maxCells> spots_{};
    std::array<Point, maxCells> leftFrom_{};
    double movedAt_ = ui::longAgo;
    std::optional<int> hovered_;
    int shaken_ = blankTile;
    double shakenAt_ = ui::longAgo;
};

} // namespace lianqi::slide
