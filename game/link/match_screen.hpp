#pragma once

#include "engine/link/advice.hpp"
#include "engine/link/position.hpp"
#include "engine/link/score.hpp"
#include "game/link/play_board.hpp"
#include "game/play/play_screen.hpp"

namespace lianqi::link {

/// A game of Lianliankan.
class MatchScreen final : public PlayScreen {
public:
    MatchScreen(App& app, Session session);

    void update() override;
    void onShown() override;
    void onFocusLost() override;

private:
    void drawPlay(ui::Ui& ui) override;
    void onJump() override;
    std::optional<Result> result() override;
    std::shared_ptr<const Json> ownProgress() const override;
    Message heading() const override;
    Buttons menu() override;
    void restart() override;
    void playAgain() override;

    const Setup& setup() const { return level().as<Setup>(); }
    const Position& position() const { return history().as<Position>(); }
    Tally standing() const;
    int stars() const;
    std::optional<int> hintsLeft() const;

    void match(Pair pair);
    void shuffle();
    void hint();
    void consult(bool asked);
    void rewind();
    void judge();

    void drawClock(ui::Ui& ui, Rect rect, const Tally& tally) const;
    void drawFooter(ui::Ui& ui);
    void drawDeadEnd(ui::Ui& ui, Rect strip);
    ui::Button shuffleButton();

    PlayBoard board_;
    /// The last plan known to win, which keeps hints quick and sure.
    Plan plan_;
    Task thinking_;
    /// Set while the board is known to be lost.
    std::optional<Advice> deadEnd_;
    std::size_t openPairs_ = 0;
    /// Once a game has been played without its countdown, it stays so.
    bool relaxed_ = false;
    /// While the solution plays by itself, when its next match is due.
    std::optional<double> showNextAt_;
    Millis lastTick_ = 0;
    double matchedAt_ = ui::longAgo;
    Record recordBefore_;
};

} // namespace lianqi::link
