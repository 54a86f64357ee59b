#include "game/slide/help_pages.hpp"

#include "game/app/app.hpp"
#include "game/slide/board_view.hpp"

namespace lianqi::slide {
namespace {

using Examples = std::vector<std::pair<std::string_view, Message>>;

std::function<void(Rect)> pictureOf(App& app, Examples examples) {
    return [&app, examples = std::move(examples)](Rect area) {
        ui::Canvas& canvas = app.ui().canvas;
        area = Rect::around(area.center(), {area.width, std::min(area.height - 20, 290.0)});
        const int count = static_cast<int>(examples.size());
        for (int index = 0; index < count; ++index) {
            Rect rect = area.column(index, count, 36);
            canvas.text(examples[index].second, rect.cutBottom(34, 8), {.align = Align::Center});
            const Board board = readLine(examples[index].first);
            BoardView(canvas, rect, board.shape()).drawAll({board.shape(), board});
        }
    };
}

} // namespace

std::vector<HelpPage> helpPages(App& app) {
    return {
        {.title = "Sliding"_msg,
         .text =
             "Slide the tiles into order, with the gap last. Each tile that moves counts as one move. Match the par for three stars."_msg,
         .picture = pictureOf(app, {{"x 2 3 1 5 6 4 7 8", "Click the 4"_msg},
                                    {"1 2 3 4 5 6 x 7 8", "Click the 8"_msg},
                                    {"1 2 3 4 5 6 7 8 x", "Solved in four moves"_msg}}),
         .keys = {{"slide|Click"_msg, "Slide a tile, and all between it and the gap"_msg},
                  {"slide|Arrows"_msg, "Slide a tile that way, into the gap"_msg},
                  {Message::verbatim("V"),
                   "On a small board, compare the ways that the computer solves it"_msg}}},
        {.title = "A way that always works"_msg,
         .text =
             "Finish the top row, then the left column, and leave them alone: a smaller puzzle remains. The last two tiles of a line must go in together. Half of all arrangements can never be solved, but you are never dealt one."_msg,
         .picture = pictureOf(app, {{"1 x 2 5 7 3 4 8 6", "Put the 2 in the corner, over the 3"_msg},
                                    {"1 2 3 5 7 x 4 8 6", "Then turn both in"_msg},
                                    {"1 2 3 4 5 6 8 7 x", "One swap: unsolvable"_msg}})},
    };
}

} // namespace lianqi::slide
