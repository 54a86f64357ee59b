#include "game/junqi/engineer_puzzle_screen.hpp"

#include "engine/junqi/position.hpp"
#include "game/junqi/board/corners.hpp"
#include "game/junqi/board/rank_guide.hpp"

namespace lianqi::junqi {

View EngineerPuzzleScreen::currentView() const {
    return history().as<Position>().view(Seat::South);
}

void EngineerPuzzleScreen::reset() {
    board_.jumpTo(currentView());
}

double EngineerPuzzleScreen::animate(const lianqi::Position& /*before*/, const std::string& /*move*/) {
    board_.show(currentView());
    return board_.stillAt() - app().now();
}

void EngineerPuzzleScreen::update() {
    board_.update();
    PuzzleScreen::update();
}

void EngineerPuzzleScreen::drawPlay(ui::Ui& ui) {
    Corners corners(ui.canvas.bounds(), Seat::South);
    const View& view = board_.view();
    drawHeader(ui, corners.header.width - 50);
    drawSpeech(ui, corners.topLeft.inset(theme::margin - 22, 4), Align::Left, 6);
    drawCost(ui, corners.topRight.inset(14, 0).cutTop(52));
    Rect buttons = corners.bottomRight.cutRight(380);
    buttonGrid(
        ui, buttons, 2,
        Buttons{hintButton(), showButton(), undoButton(), redoButton(), restartButton(), menuButton()});

    const auto explain = [this](const Message& why) { refuse(capitalised(app().translator(), why)); };
    board_.draw(
        ui, corners.map,
        {.move = [this](Move move) { attempt(moveName(move)); },
         .refuse = explain,
         .touch =
             [explain](Station) { explain("choose one of your own pieces first, then where it goes"_msg); },
         .onPick = [this] { startClock(); },
         .lit = hinted() ? view.route(parseAction(*hinted()).move) : Route()});

    const std::optional<SeenPiece> pointed = board_.pointed() ? view.at(*board_.pointed()) : std::nullopt;
    drawRankGuide(ui.canvas, corners.bottomLeft, Seat::South, pointed ? pointed->rank : std::nullopt);
}

} // namespace lianqi::junqi
