#pragma once

#include "game/junqi/board/board_view.hpp"
#include "game/play/puzzle_screen.hpp"

namespace lianqi::junqi {

/// South alone moves, and takes every flag in as few moves as it can.
class EngineerPuzzleScreen : public PuzzleScreen {
public:
    EngineerPuzzleScreen(App& app, Session session) : PuzzleScreen(app, std::move(session)), board_(app) {}

    void update() override;

private:
    void drawPlay(ui::Ui& ui) override;
    double animate(const lianqi::Position& before, const std::string& move) override;
    void reset() override;
    View currentView() const;

    BoardView board_;
};

} // namespace lianqi::junqi
