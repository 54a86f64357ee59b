#include "game/junqi/board/rank_guide.hpp"

#include "game/junqi/board/corners.hpp"
#include "game/junqi/board/piece_art.hpp"

namespace lianqi::junqi {

Message ruleOf(Rank rank) {
    switch (rank) {
    case Rank::Engineer:
        return "Turns on the railway, and clears mines"_msg;
    case Rank::Bomb:
        return "Falls together with whatever it meets"_msg;
    case Rank::Mine:
        return "Stays put; only an engineer or a bomb clears it"_msg;
    case Rank::Flag:
        return "Take it, and its whole army is out"_msg;
    default:
        return "Beats every lower rank, and falls with its equal"_msg;
    }
}

void drawRankGuide(ui::Canvas& canvas, Rect rect, Seat seat, std::optional<Rank> pointed) {
    constexpr int ladder = static_cast<int>(Rank::Engineer) + 1;
    constexpr double width = 38;
    Rect inside = drawPanel(canvas, rect, "Each beats those to its right"_msg);
    if (pointed) {
        canvas.text(capitalised(canvas.translator(), titleOf(*pointed)), rect.inset(16, 10).cutTop(24),
                    {.size = 16, .color = theme::gold, .bold = true, .align = Align::Right});
    }
    const auto draw = [&](Rank rank, Point center) {
        if (rank == pointed) {
            canvas.glow(pieceRect(center, width), theme::gold, 6, 12);
        }
        drawPiece(canvas, {.seat = seat, .rank = rank}, center, width);
    };
    const double pitch = inside.height / 5;
    const Rect row = inside.cutTop(pitch, 2);
    for (int index = 0; index < ladder; ++index) {
        draw(allRanks[index],
             {row.x + width / 2 + (row.width - width) * index / (ladder - 1), row.center().y});
    }
    for (const Rank rank : {Rank::Engineer, Rank::Bomb, Rank::Mine, Rank::Flag}) {
        Rect line = inside.cutTop(pitch);
        draw(rank, line.cutLeft(width, theme::gap).center());
        canvas.text(ruleOf(rank), line, {.size = 16});
    }
}

} // namespace lianqi::junqi
