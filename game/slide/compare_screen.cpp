#include "game/slide/compare_screen.hpp"

#include "engine/slide/patterns.hpp"
#include "engine/slide/solver.hpp"
#include "engine/slide/tile_costs.hpp"
#include "game/app/dialogs.hpp"
#include "game/play/session.hpp"
#include "game/screens/help_screen.hpp"
#include "game/slide/slide_game.hpp"

namespace lianqi::slide {
namespace {

enum Row { Blind, Misplaced, Manhattan, Tables };

std::array<SearchReport, 4> compare(const Board& board, const std::stop_token& stop) {
    std::array<SearchReport, 4> reports;
    for (int row = Blind; row <= Tables; ++row) {
        Budget budget = Budget::ofNodes(maxSeed, stop);
        const Plan plan = solveWith(board, static_cast<Heuristic>(std::max(0, row - 1)),
                                    {.weight = row == Blind ? 0 : search::fullWeight}, budget);
        reports[row] = {plan.verdict, std::ssize(plan.ways), budget.spent()};
    }
    return reports;
}

TileCosts costsFor(int row, Shape shape) {
    return row == Misplaced ? TileCosts::misplaced(shape) : TileCosts::manhattan(shape);
}

} // namespace

CompareScreen::CompareScreen(App& app, const Board& board)
    : Screen(app),
      board_(board),
      tray_(
          board,
          [this](const Ways& ways) {
              this->app().play(ui::Sound::Step);
              setBoard(board_.after(ways));
          },
          [&app](const Message& why) { app.notify(why); }) {
    setBoard(board);
}

void CompareScreen::setBoard(const Board& board) {
    board_ = board;
    reports_ = {};
    task_ = app().workers().start(
        [board](const std::stop_token& stop) {
            return std::pair(compare(board, stop), Patterns::shared(board.shape()).of(board).moves());
        },
        [this](const auto& found) { std::tie(reports_, patternEstimate_) = found; });
}

void CompareScreen::draw(ui::Ui& ui) {
    offerHelp(app(), &game());
    ui::header(ui, "Sliding puzzle"_msg, "Watch the search"_msg, backButton(app()));
    Rect body = Rect::around(ui.canvas.bounds().center() + Point{0, 30}, {1160, 640});
    const Rect panel = body.cutRight(520, 40);
    ui::buttonRow(ui, body.cutBottom(theme::buttonHeight, 8),
                  Buttons{{.label = "Another board"_msg, .key = "N", .action = [this] {
                               setBoard(shuffled(board_.shape(), randomSeed()));
                           }}});
    ui.canvas.text("Slide the tiles, and the searches run again."_msg, body.cutBottom(40),
                   {.size = 16, .color = theme::quiet, .align = Align::Center});
    const BoardView view(ui.canvas, body, board_.shape());
    tray_.draw(ui, view, board_);
    drawShares(ui, view);
    ui.canvas.fill(panel, theme::panel, theme::panelRadius);
    drawPanel(ui, panel.inset(24));
}

/// What each tile adds to the estimate.
void CompareScreen::drawShares(ui::Ui& ui, const BoardView& view) const {
    if (chosen_ != Misplaced && chosen_ != Manhattan) {
        return;
    }
    const TileCosts costs = costsFor(chosen_, board_.shape());
    for (int tile = 1; tile < board_.shape().cells(); ++tile) {
        if (const int share = costs.costOf(tile, board_.placeOf(tile)); share > 0) {
            ui::badge(ui.canvas, view.centerOf(tray_.spotOf(tile) + Point{0.27, -0.31}), "+{}"_msg(share),
                      theme::gold);
        }
    }
}

void CompareScreen::drawPanel(ui::Ui& ui, Rect rest) {
    const std::array names{"No estimate"_msg, "Misplaced tiles"_msg, "Manhattan distance"_msg,
                           "Pattern databases"_msg};
    const std::array accounts{
        "With no estimate, A* must try every shorter sequence of moves first."_msg,
        "Each tile that is not at home needs at least one move. That is true, but says little."_msg,
        "Each tile needs a move for every row and column between it and its home. That is nearer the truth, so A* strays less."_msg,
        "Tables hold the exact moves for small groups of tiles, which counts how they block each other. The 15-puzzle is solved this way."_msg};
    ui.canvas.text(
        "Each finds a shortest solution. The better its estimate, the fewer boards it has to expand."_msg,
        rest.cutTop(56, 6), {.lines = 2, .atTop = true});
    drawSearchTable(ui, rest, 66,
                    {"Moves"_msg, names, reports_, chosen_, [this](int row) { chosen_ = row; }});
    rest.cutTop(14);
    const Rect verdict = rest.cutTop(36, 6);
    if (reports_[chosen_].verdict == Verdict::Solved) {
        const int estimate = chosen_ == Blind    ? 0
                             : chosen_ == Tables ? patternEstimate_
                                                 : costsFor(chosen_, board_.shape()).of(board_).moves();
        ui.canvas.text("It estimates {}; the truth is {}."_msg(estimate, reports_[chosen_].cost), verdict,
                       {.size = 22, .color = theme::gold, .bold = true});
    }
    ui.canvas.text(accounts[chosen_], rest, {.size = 17, .lines = 5, .atTop = true});
}

ui::Button compareButton(App& app, const Board& board) {
    return {.label = "Watch the search"_msg, .key = "V", .action = [&app, board] {
                app.open<CompareScreen>(board);
            }};
}

} // namespace lianqi::slide
