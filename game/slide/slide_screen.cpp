#include "game/slide/slide_screen.hpp"

#include "engine/slide/position.hpp"
#include "engine/slide/ranked_space.hpp"
#include "engine/slide/tile_costs.hpp"
#include "game/slide/compare_screen.hpp"
#include "game/slide/free_play_screen.hpp"

namespace lianqi::slide {
namespace {

constexpr Point sideSize{210, 250};

Rect drawSidePanel(ui::Canvas& canvas, Rect side, const Message& title) {
    Rect panel = Rect::around(side.center(), sideSize);
    canvas.fill(panel, theme::panel, theme::panelRadius);
    panel = panel.inset(18, 14);
    canvas.text(title, panel.cutTop(30, 6), {.size = 16, .color = theme::quiet, .align = Align::Center});
    return panel;
}

} // namespace

SlideScreen::SlideScreen(App& app, Session session)
    : PuzzleScreen(app, std::move(session)),
      tray_(
          board(), [this](const Ways& ways) { push(ways); }, [this](const Message& why) { refuse(why); }) {
    if (!board().solvable()) {
        throw Error(whyUnsolvable());
    }
    if (levelNumber() == 0 && level().intro.empty() && history().cursor() == 0) {
        say("Click a tile in line with the gap, or use the arrow keys."_msg);
    }
}

const Board& SlideScreen::board() const {
    return history().as<Position>().board();
}

void SlideScreen::push(const Ways& ways) {
    for (const Way way : ways) {
        if (finished() || !attempt(std::string{letterOf(way)})) {
            return;
        }
    }
}

// A save has each move's time, so this holds for a game that is taken up again.
bool SlideScreen::continuesPush(std::size_t move) const {
    const std::span moves = history().moves();
    const std::vector<Millis>& times = session().times;
    return move > 0 && move < std::min(moves.size(), times.size()) && moves[move] == moves[move - 1] &&
           times[move] == times[move - 1];
}

void SlideScreen::undo() {
    std::size_t count = history().cursor() - 1;
    while (continuesPush(count)) {
        --count;
    }
    seek(count);
}

void SlideScreen::redo() {
    std::size_t count = history().cursor() + 1;
    while (continuesPush(count)) {
        ++count;
    }
    seek(count);
}

double SlideScreen::animate(const lianqi::Position& before, const std::string& /*move*/) {
    const int filled = dynamic_cast<const Position&>(before).board().blank();
    app().play(ui::Sound::Step, board().at(filled) == filled + 1 ? 7 : 0);
    return theme::quick;
}

void SlideScreen::playAgain() {
    if (session().deal && session().source.empty() && !session().trial) {
        switchToSession(app(), freeSession(board().shape(), app().places()));
    } else {
        PuzzleScreen::playAgain();
    }
}

void SlideScreen::drawPlay(ui::Ui& ui) {
    Rect area = drawFrame(ui);
    const BoardView view(ui.canvas, area.inset(sideSize.x + 40, 6), board().shape());
    const double sideWidth = std::min((area.width - view.tray().width) / 2, sideSize.x + 120);
    area = Rect::around(area.center(), {view.tray().width + 2 * sideWidth, area.height});
    drawGoal(ui, area.cutLeft(sideWidth));
    drawProgress(ui, area.cutRight(sideWidth));
    tray_.draw(ui, view, board(), hinted() ? std::optional(readWay(*hinted())) : std::nullopt);
    if (finished()) {
        ui.cover();
    }
}

void SlideScreen::drawGoal(ui::Ui& ui, Rect side) const {
    const Shape shape = board().shape();
    BoardView(ui.canvas, drawSidePanel(ui.canvas, side, "slide|Goal"_msg), shape)
        .drawAll({shape, Board(shape)});
}

void SlideScreen::drawProgress(ui::Ui& ui, Rect side) {
    const Shape shape = board().shape();
    const int tiles = shape.cells() - 1;
    const int home = tiles - TileCosts::misplaced(shape).of(board()).moves();
    Rect rest = drawSidePanel(ui.canvas, side, "Tiles at home"_msg);
    const ui::TextStyle large{.size = 30, .bold = true, .align = Align::Center};
    ui.canvas.text("slide|{} of {}"_msg(home, tiles), rest.cutTop(40, 12), large);
    ui::progressBar(ui.canvas, rest.cutTop(8, 30), 1.0 * home / tiles, theme::mint);
    ui.canvas.text("Time"_msg, rest.cutTop(30, 4),
                   {.size = 16, .color = theme::quiet, .align = Align::Center});
    ui.canvas.text(ui::minutesAndSeconds(clock() / 1000), rest.cutTop(40), large);
    if (clockRuns()) {
        ui.redrawAt(ui.now() + static_cast<double>(1000 - clock() % 1000) / 1000);
    }
    if (shape.cells() <= maxRankedCells) {
        ui::button(
            ui, {rest.x - 18, side.center().y + sideSize.y / 2 + theme::gap, sideSize.x, theme::buttonHeight},
            compareButton(app(), board()));
    }
}

} // namespace lianqi::slide
