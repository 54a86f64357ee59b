#pragma once

#include "game/play/puzzle_screen.hpp"
#include "game/slide/play_board.hpp"

namespace lianqi::slide {

class SlideScreen final : public PuzzleScreen {
public:
    /// Throws Error if the board fails the parity test.
    SlideScreen(App& app, Session session);

private:
    void drawPlay(ui::Ui& ui) override;
    double animate(const lianqi::Position& before, const std::string& move) override;
    void reset() override {}
    void undo() override;
    void redo() override;
    void playAgain() override;

    const Board& board() const;
    void push(const Ways& ways);
    /// Whether a move was made by the same click as the one before it.
    bool continuesPush(std::size_t move) const;
    void drawGoal(ui::Ui& ui, Rect side) const;
    void drawProgress(ui::Ui& ui, Rect side);

    PlayBoard tray_;
};

} // namespace lianqi::slide
