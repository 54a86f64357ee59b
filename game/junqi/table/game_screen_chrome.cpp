// What a game on this computer adds to the table: its buttons, its menu, the curtain and the result.

#include "game/junqi/opening/new_game_screen.hpp"
#include "game/junqi/table/game_screen.hpp"
#include "game/junqi/table/panels.hpp"

namespace lianqi::junqi {

void GameScreen::drawPlay(ui::Ui& ui) {
    drawHeader(ui, TableView::headingWidth(ui));
    table_.draw(ui, seating_.bottom, buttons());
    if (curtainAt_) {
        drawCurtain(ui, standing().turn, *curtainAt_, menuButton(), [this] { liftCurtain(); });
    }
}

Buttons GameScreen::buttons() {
    if (finished()) {
        return {{.label = "junqi|Result"_msg, .key = "B", .action = [this] { resultPutAside_ = false; }},
                replayButton(),
                resultButtons(false).front()};
    }
    Buttons all;
    if (peopleLeft() == 0) {
        all.push_back({.label = "At speed"_msg,
                       .key = "W",
                       .action = [this] { hurried_ = !hurried_; },
                       .look = hurried_ ? ui::Look::Chosen : ui::Look::Plain,
                       .enabled = !skipping_});
        all.push_back({.label = "Skip to end"_msg,
                       .key = "S",
                       .action = [this] { skipToResult(); },
                       .enabled = !skipping_});
    }
    if (awaitsHandOver()) {
        // Not Enter, which lifts the curtain: one key held down must not show the next army to this player.
        all.push_back({.label = "Hand over"_msg,
                       .key = "N",
                       .action = [this] { dropCurtain(); },
                       .look = ui::Look::Primary});
    }
    if (people_.size() == 1) {
        all.push_back(undoButton());
        all.back().label = "take back|Undo"_msg;
        all.back().enabled = undoPoint().has_value();
    }
    all.push_back(menuButton());
    return all;
}

Buttons GameScreen::menu() {
    // One stray key must not throw a long game away.
    Buttons choices = PlayScreen::menu();
    std::erase_if(choices, [restart = restartButton().label](const ui::Button& choice) {
        return choice.label == restart || !choice.enabled;
    });
    return choices;
}

ui::Button GameScreen::replayButton() {
    return {
        .label = "result|Replay"_msg, .key = "V", .action = [this] { switchToSession(app(), snapshot()); }};
}

std::optional<Result> GameScreen::result() {
    if (resultPutAside_) {
        return std::nullopt;
    }
    Result result = table_.result();
    result.figures.emplace_back("Time"_msg, ui::minutesAndSeconds(clock() / 1000));
    result.buttons = resultButtons(false);
    result.buttons.insert(
        result.buttons.begin() + 1,
        {{.label = "result|Board"_msg, .key = "B", .action = [this] { resultPutAside_ = true; }},
         replayButton()});
    return result;
}

void GameScreen::playAgain() {
    if (session().trial) {
        restart();
    } else if (session().source.empty()) {
        app().replace(std::make_unique<NewGameScreen>(app()));
    } else {
        switchToSession(app(), loadSession(session().source, app().places()));
    }
}

} // namespace lianqi::junqi
