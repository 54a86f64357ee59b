#include "game/link/help_pages.hpp"

#include "engine/link/connector.hpp"
#include "engine/link/refusal.hpp"
#include "engine/link/score.hpp"
#include "game/link/board_view.hpp"

namespace lianqi::link {
namespace {

/// The line is the one that the rules find for the two A tiles.
void drawExample(App& app, Rect rect, const Rows& rows, Pair pair, const Message& caption) {
    ui::Canvas& canvas = app.ui().canvas;
    canvas.fill(rect, theme::well, theme::panelRadius);
    rect = rect.inset(8);
    Rect words = rect.cutBottom(30);
    const Board board(rows, Gravity::None);
    BoardView view(canvas, app.shared<Themes>().suiting({}),
                   BoardView::fit(rect, board.width(), board.height(), 56), board.width(), board.height());
    view.drawAll(rows);
    const std::optional<Refusal> refusal = refusalOf(board, pair);
    const Color color = refusal ? theme::coral : theme::gold;
    if (refusal) {
        view.drawLine(refusal->line, 1, color);
    } else {
        view.drawLine(connect(board, pair)->points(), 1, color);
    }
    words =
        Rect::around(words.center(), {std::min(words.width, canvas.measure(caption).x + 28), words.height});
    ui::drawIcon(canvas, refusal ? ui::Icon::Close : ui::Icon::Check, words.cutLeft(20, 6).center(), 20,
                 {refusal ? theme::coral : theme::mint});
    canvas.text(caption, words);
}

void drawGravities(ui::Canvas& canvas, Rect area) {
    for (int index = 1; index < std::ssize(gravityNames); ++index) {
        const int row = (index - 1) / 2;
        drawGravitySign(canvas, Rect{area.x, area.y + row * 68, area.width, 54}.column((index - 1) % 2, 2),
                        static_cast<Gravity>(index));
    }
}

} // namespace

void drawTurnRule(App& app, Rect area, int columns) {
    const int rows = 4 / columns;
    const double height =
        std::min((area.height + theme::gap) / rows - theme::gap, area.width / columns * 1.15);
    const Rect block = Rect::around(area.center(), {area.width, rows * (height + theme::gap) - theme::gap});
    const auto place = [&](int index) {
        const int row = index / columns;
        return Rect{block.x, block.y + row * (height + theme::gap), block.width, height}.column(
            index % columns, columns, theme::gap);
    };
    drawExample(app, place(0), {".B..", "A..A", "..C."}, {{1, 0}, {1, 3}}, "Straight"_msg);
    drawExample(app, place(1), {"A...", "BC..", "..DA"}, {{0, 0}, {2, 3}}, "One turn"_msg);
    drawExample(app, place(2), {"ABCA", "DCBD", "...."}, {{0, 0}, {0, 3}}, "Two turns"_msg);
    drawExample(app, place(3), {"A.BC", "D..D", "CB.A"}, {{0, 0}, {2, 3}}, "Three turns"_msg);
}

std::vector<HelpPage> helpPages(App& app) {
    return {
        {.title = "Matching"_msg,
         .text =
             "Choose two tiles that look alike. They match if a line with at most two turns joins them through empty cells. The line may run round the outside of the board. Clear every tile to win."_msg,
         .picture = [&app](Rect rect) { drawTurnRule(app, rect, 4); },
         .keys = {{"Arrows, Space"_msg, "Move the cursor, and choose a tile"_msg},
                  {"Right click, K"_msg, "Light up every tile of a kind"_msg},
                  {"Wheel, + and -"_msg, "Zoom; drag with the right button to pan"_msg}}},
        {.title = "Gravity"_msg,
         .text =
             "On some boards the tiles slide after every match, and stop against walls. A sign under the board shows which way."_msg,
         .picture = [&app](Rect rect) { drawGravities(app.ui().canvas, rect); }},
        {.title = "Score and hints"_msg,
         .text =
             "Every deal can be won, but a careless match can spoil it. A hint always keeps the board winnable. If it is already lost, the hint says so, and you can rewind or shuffle."_msg,
         .keys = {{"+{}"_msg(matchPoints), "Each match"_msg},
                  {"+{} to +{}"_msg(comboPoints, maxComboBonus),
                   "A combo: a match within {} seconds of the last"_msg(comboWindow / 1000)},
                  {"−{}"_msg(hintCost), "Hint"_msg},
                  {"−{}"_msg(shuffleCost), "Shuffle"_msg}}},
    };
}

} // namespace lianqi::link
