#pragma once

#include "engine/link/refusal.hpp"
#include "game/link/board_view.hpp"

namespace lianqi::link {

/// The picture catching up with moves that have already been made. It never holds up the next one.
class BoardMotion {
public:
    /// Seconds from a match until the board is still.
    static constexpr double matchTime = 0.36;

    /// `before` still has the pair.
    void match(ui::Ui& ui, double now, const Board& before, Pair pair, int points);
    void refuse(double now, const Refusal& refusal);
    void shuffle(double now) { shuffledAt_ = now; }

    /// Where the tile that is still sliding away from `cell` has gone, or else `cell`.
    Cell follow(double now, Cell cell) const;

    void draw(ui::Ui& ui, BoardView& view, const Board& board,
              const std::function<BoardView::Tint(Cell)>& tintOf) const;

private:
    struct Pop {
        std::vector<Cell> line;
        char symbol;
        int points;
        double at;
    };
    struct Glide {
        Point from;
        Cell left;
        double at;
    };

    Point spotOf(ui::Ui& ui, Cell cell) const;
    static void drawPop(ui::Ui& ui, BoardView& view, const Pop& pop);
    void drawRefusal(ui::Ui& ui, const BoardView& view) const;

    std::vector<Pop> pops_;
    /// By the cell where the tile really is.
    std::map<Cell, Glide> glides_;
    std::optional<Refusal> refusal_;
    double refusedAt_ = ui::longAgo;
    double shuffledAt_ = ui::longAgo;
};

/// A refusal as a sentence.
Message sentenceFor(const Refusal& refusal);

} // namespace lianqi::link
