// What a player can do at the table beside moving: requests, hints, passing, draws and resigning.

#include "game/junqi/board/corners.hpp"
#include "game/junqi/table/table_view.hpp"

namespace lianqi::junqi {

void TableView::drawRequests(ui::Ui& ui, Rect area, Request request) {
    const Seat seat = *view().viewer.seat;
    const std::array choices{"request|Play freely"_msg, "Attack {}"_msg(titleOf(seatAfter(seat, 3))),
                             "Attack {}"_msg(titleOf(seatAfter(seat))), "request|Defend"_msg};
    const auto choose = [this](int choice) {
        table_.setRequest(static_cast<Request>(choice));
        app_.play(ui::Sound::Tap);
    };
    drawChoices(ui, area, "Ask your partner to"_msg, "O", choices, static_cast<int>(request), choose);
}

/// Not in a dialogue: the move clock runs on, and the player will want to see the board.
void TableView::drawAnswers(ui::Ui& ui, Rect row) {
    ui::buttonRow(
        ui, row,
        Buttons{{.label = "Agree to a draw"_msg,
                 .key = "Y",
                 .action = [this] { table_.answerDraw(true); },
                 .look = ui::Look::Chosen},
                {.label = "Play on"_msg, .key = "N", .action = [this] { table_.answerDraw(false); }}},
        Align::Left);
}

Buttons TableView::playerButtons() {
    const bool myTurn = view().isMyTurn();
    return {
        {.label = "Hint"_msg,
         .key = "H",
         .action = [this] { hint(); },
         .look = ui::Look::Primary,
         .enabled = myTurn},
        {.label = "turn|Pass"_msg, .key = "P", .action = [this] { act(Action::pass()); }, .enabled = myTurn},
        {.label = "Offer draw"_msg, .key = "D", .action = [this] { table_.offerDraw(); }},
        {.label = "Resign"_msg, .key = "R", .action = [this] { confirmResignation(); }},
    };
}

void TableView::act(Action action) {
    const Seat seat = *view().viewer.seat;
    say({});
    if (action == Action::pass() && view().standing.passes[seat] == passLimit - 1) {
        ask(app_, "Pass a fifth time?"_msg, "Your pieces will leave the board."_msg,
            {cancelButton(),
             {.label = "turn|Pass"_msg,
              .key = "Enter",
              .action = [this] { table_.act(Action::pass()); },
              .look = ui::Look::Danger}});
    } else {
        table_.act(action);
    }
}

void TableView::confirmResignation() {
    const auto resign = [this, seat = *view().viewer.seat] { table_.act(Action::resignation(seat)); };
    ask(app_, "Resign this game?"_msg, "Your pieces will leave the board."_msg,
        {cancelButton(),
         {.label = "Resign"_msg, .key = "Enter", .action = resign, .look = ui::Look::Danger}});
}

void TableView::hint() {
    if (hintTask_.running() || !hinted_.empty()) {
        return;
    }
    board_.putDown();
    say("Thinking…"_msg);
    hintTask_ = app_.workers().start(
        [seen = view()](const std::stop_token& stop) {
            return choose(seen, {.threads = everyCore}, Budget::ofTime(usualThinkingTime, stop));
        },
        [this](const Choice& choice) {
            hinted_ = choice.action.kind == Action::Kind::Move ? view().route(choice.action.move) : Route();
            say(hinted_.empty() ? choice.reason
                                : "Move {} to {}: {}"_msg(stationName(hinted_.front()),
                                                          stationName(hinted_.back()), choice.reason),
                theme::mint);
            app_.play(ui::Sound::Hint);
        });
}

} // namespace lianqi::junqi
