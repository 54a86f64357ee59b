#pragma once

#include "game/play/play_screen.hpp"

namespace lianqi {

/// A one-player game that is to be won at the least cost. It finds the par, gives hints and shows the way,
/// all in the background, and awards stars.
class PuzzleScreen : public PlayScreen {
public:
    PuzzleScreen(App& app, Session session);

    void update() override;

protected:
    /// What the moves so far have cost. By default, their number.
    virtual long long cost() const;
    virtual Message costLabel() const { return "Moves"_msg; }
    virtual std::string showKey() const { return "S"; }
    /// Shows a move that has just been played, and gives the seconds that it takes.
    virtual double animate(const Position& before, const std::string& move) = 0;
    /// Drops the selection and any motion, because the position has jumped.
    virtual void reset() = 0;

    /// Plays the player's move, or says why not. Returns whether it was legal.
    bool attempt(std::string_view move);
    /// The move that the last hint advised, until the position changes.
    const std::optional<std::string>& hinted() const { return hinted_; }

    /// The cost so far beside the par, at the right of `strip`.
    void drawCost(ui::Ui& ui, Rect strip);
    ui::Button hintButton();
    ui::Button showButton();
    /// The usual header, speech and buttons. Gives the place that is left for the board.
    Rect drawFrame(ui::Ui& ui);

    std::shared_ptr<const Json> ownProgress() const override;

private:
    void onJump() final;
    std::optional<Result> result() final;

    void advance(std::string_view move);
    void judge(double delay);
    void forgetAdvice();
    void withPlan(const Callback& use);
    void award();
    int stars() const;

    std::optional<Solution> par_;
    Task parTask_;
    Task planTask_;
    /// Wins from here, with the next move last.
    std::vector<std::string> plan_;
    std::optional<std::string> hinted_;
    /// While the way is being shown, when its next move is due.
    std::optional<double> showNextAt_;
    bool showAtStart_;
    bool wasShown_ = false;
    std::optional<Record> recordBefore_;
};

} // namespace lianqi
