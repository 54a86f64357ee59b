// Draws by agreement, which either a person or a bot may offer.

#include "game/junqi/table/game_screen.hpp"
#include "game/junqi/table/words.hpp"

namespace lianqi::junqi {

std::optional<Seat> GameScreen::botAgainstDraw() const {
    for (const Seat seat : seating_.botsToConsult(standing())) {
        if (!acceptsDraw(referee().view(seat))) {
            return seat;
        }
    }
    return std::nullopt;
}

void GameScreen::offerDraw() {
    if (const std::optional<Seat> against = botAgainstDraw()) {
        table_.say("{} declines the draw."_msg(labelOf(*against)), theme::gold);
        app().play(ui::Sound::Refuse);
    } else {
        confirmDraw(peopleLeft() == 1 ? "Your opponents accept the offer."_msg
                                      : "{} offers a draw. Everyone must agree."_msg(labelOf(*viewer_.seat)));
    }
}

/// A bot offers only on a person's turn, and only what the other bots would accept.
void GameScreen::hearDrawOffer() {
    drawOfferer_.reset();
    drawWasOffered_ = drawWasOffered_ && standing().quietMoves > 0;
    if (drawWasOffered_ || !table_.view().isMyTurn()) {
        return;
    }
    for (const Seat seat : seating_.botsToConsult(standing())) {
        if (offersDraw(referee().view(seat)) && !botAgainstDraw()) {
            drawOfferer_ = seat;
            drawWasOffered_ = true;
            table_.say("{} offers a draw."_msg(labelOf(seat)), theme::gold);
            return;
        }
    }
}

void GameScreen::answerDraw(bool agree) {
    if (agree && peopleLeft() > 1) {
        confirmDraw("{} offers a draw. Everyone must agree."_msg(labelOf(*drawOfferer_)));
        return;
    }
    drawOfferer_.reset();
    table_.say({});
    if (agree) {
        act(Action::draw());
    }
}

void GameScreen::confirmDraw(const Message& why) {
    // The others must look at the screen to answer. The curtain then comes by itself, if they play on.
    if (curtained_ && peopleLeft() > 1) {
        drawOfferer_.reset();
        viewer_ = Viewer::spectator();
        table_.refresh();
    }
    const auto agree = [this] {
        table_.say({});
        act(Action::draw());
    };
    ask(app(), "End the game in a draw?"_msg, why,
        {{.label = "Play on"_msg, .key = "Esc"},
         {.label = "Agree to a draw"_msg, .key = "Enter", .action = agree, .look = ui::Look::Primary}});
}

} // namespace lianqi::junqi
