#pragma once

#include "engine/junqi/position.hpp"
#include "game/junqi/table/seating.hpp"
#include "game/junqi/table/table_view.hpp"
#include "game/play/play_screen.hpp"

namespace lianqi::junqi {

/// A game refereed on this computer, between bots and the people at the screen. Only this class holds the
/// true position: the picture and the bots each get one seat's view.
class GameScreen final : public PlayScreen, private Table {
public:
    GameScreen(App& app, Session session);

    void update() override;
    void onFocusLost() override;

private:
    View view() const override { return referee().view(viewer_); }
    Message playerAt(Seat seat) const override { return seating_.playerAt(seat); }
    std::optional<double> secondsLeft() const override;
    void act(Action action) override;
    void offerDraw() override;
    bool isAskedForDraw() const override { return drawOfferer_.has_value(); }
    void answerDraw(bool agree) override;
    std::optional<Request> request() const override;
    void setRequest(Request request) override;

    void drawPlay(ui::Ui& ui) override;
    void onJump() override;
    std::optional<Result> result() override;
    std::shared_ptr<const Json> ownProgress() const override;
    Buttons menu() override;
    void undo() override;
    void playAgain() override;
    Message heading() const override { return table_.heading(); }
    Message overline() const override { return table_.overline(); }

    const Position& referee() const { return history().as<Position>(); }
    const Standing& standing() const { return referee().state().standing(); }
    int peopleLeft() const;
    /// Another person is to move, and the curtain has yet to fall.
    bool awaitsHandOver() const;
    Viewer nextViewer() const;
    std::optional<std::size_t> undoPoint() const;

    void beginTurn();
    void think();
    void runTurn();
    void dropCurtain();
    void liftCurtain();
    std::optional<Seat> botAgainstDraw() const;
    void hearDrawOffer();
    void confirmDraw(const Message& why);
    void skipToResult();
    Buttons buttons();
    ui::Button replayButton();

    Seating seating_;
    std::vector<Seat> people_;
    bool curtained_;
    Viewer viewer_;
    TableView table_;
    /// The bot that is to move, or all of them while the game is being skipped.
    Task thinking_;
    std::optional<Action> decided_;
    /// On the program's clock, and on the game's.
    double turnBeganAt_ = 0;
    Millis turnBegan_ = 0;
    std::optional<double> curtainAt_;
    /// A bot's offer stands for one turn, and is made once in each spell without a fight.
    std::optional<Seat> drawOfferer_;
    bool drawWasOffered_ = false;
    bool hurried_ = false;
    bool skipping_ = false;
    bool resultPutAside_ = false;
};

} // namespace lianqi::junqi
