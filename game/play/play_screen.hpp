#pragma once

#include "game/app/app.hpp"
#include "game/play/autosave.hpp"
#include "game/play/library.hpp"
#include "game/play/result_sheet.hpp"
#include "game/profile/file_watch.hpp"

namespace lianqi {

/// Both open the game's own screen: the first over the top one, the second in its place.
void openSession(App& app, Session session);
void switchToSession(App& app, Session session);

/// What every game in play has: the clock, undo and redo, the autosave, the pause menu, the result, and
/// reloading when the level's file changes. A game adds its board.
class PlayScreen : public Screen {
public:
    PlayScreen(App& app, Session session);

    void draw(ui::Ui& ui) final;
    void update() override;
    void onShown() override;
    void onHidden() override;

    const Session& session() const { return session_; }

protected:
    enum class Tone { Plain, Good, Bad };

    /// Everything but the pause menu and the result.
    virtual void drawPlay(ui::Ui& ui) = 0;
    /// The position has changed other than by `play`: by undo, redo or a restart. Also called at the start.
    virtual void onJump() = 0;
    /// What to show after `finish`; nothing, to leave the board in view.
    virtual std::optional<Result> result() = 0;
    /// The game's own part of the progress, which comes back as `Session::own`.
    virtual std::shared_ptr<const Json> ownProgress() const { return nullptr; }
    virtual Buttons menu();
    virtual void undo() { seek(history().cursor() - 1); }
    virtual void redo() { seek(history().cursor() + 1); }
    /// Plays the same board again, from a fresh clock.
    virtual void restart();
    /// Plays the level again, on a new deal if it has any.
    virtual void playAgain();

    const Level& level() const { return session_.level; }
    const History& history() const { return session_.history; }
    /// Among the shipped levels of its game, from 1; else 0.
    int levelNumber() const { return bearings_.number; }
    /// Plays and saves a move. An illegal one throws Error.
    void play(std::string_view move);
    void seek(std::size_t count);
    /// Seeks back, and sets the clock to what it was then.
    void turnBackTo(std::size_t count);
    void countHint();
    void save();

    /// The game is over, and is saved no more. The result appears after `delay`, once the last motion is
    /// done.
    void finish(double delay);
    /// Keeps a win's record. Gives what it was before.
    Record keepRecord(const Record& record);
    Autosave& autosave() { return autosave_; }
    /// The session as it would be saved now.
    const Session& snapshot();
    bool finished() const { return finishedAt_.has_value(); }

    Millis clock() const;
    /// The clock waits for the player's first touch. A move starts it too.
    void startClock();
    void stopClock();
    bool clockRuns() const { return clockStartedAt_.has_value(); }
    bool paused() const { return pausedAt_.has_value(); }
    void pause();
    void resume();

    /// A line for the player, which stays until the next move. At the start it is the level's intro.
    void say(const Message& text, Tone tone = Tone::Plain);
    void refuse(const Message& why);
    void drawSpeech(ui::Ui& ui, Rect rect, Align align = Align::Center, int lines = 2) const;

    /// Gives the rest of the top strip.
    Rect drawHeader(ui::Ui& ui, double width = 330);
    virtual Message heading() const;
    virtual Message overline() const;
    /// The strip along the bottom, for buttons.
    static Rect footer(const ui::Ui& ui);
    ui::Button undoButton();
    ui::Button redoButton();
    ui::Button restartButton();
    ui::Button menuButton();
    /// Next level, play again and leave, as far as they apply.
    Buttons resultButtons(bool won);

private:
    void reload();

    Session session_;
    Bearings bearings_;
    Autosave autosave_;
    FileWatch watch_;
    Message reloadError_;
    Message speech_;
    Tone tone_ = Tone::Plain;
    double spokenAt_ = ui::longAgo;
    std::optional<double> clockStartedAt_;
    std::optional<double> pausedAt_;
    std::optional<double> finishedAt_;
    /// Absent while a move waits to be saved.
    std::optional<double> savedAt_ = 0;
    bool begun_ = false;
    bool worthSaving_ = false;
    bool clockHeld_ = false;
};

} // namespace lianqi
