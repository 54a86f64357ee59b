#include "game/junqi/table/panels.hpp"

#include "game/junqi/board/piece_art.hpp"
#include "game/junqi/table/words.hpp"

namespace lianqi::junqi {
namespace {

void drawPasses(ui::Canvas& canvas, Rect strip, int passes) {
    for (int pass = 0; passes > 0 && pass < passLimit; ++pass) {
        canvas.disc(strip.column(pass, passLimit).center(), 2.4,
                    pass < passes ? theme::coral : theme::panelLit);
    }
}

void drawSeatCard(ui::Ui& ui, Rect rect, const View& view, Seat seat, const Message& player,
                  std::optional<double> secondsLeft) {
    constexpr double urgentSeconds = 5;
    ui::Canvas& canvas = ui.canvas;
    const bool toMove = !view.standing.over() && view.standing.turn == seat;
    const bool playing = view.standing.isPlaying(seat);
    Message status = !playing                             ? labelOf(view.standing.fates[seat])
                     : toMove && view.viewer.seat == seat ? "Your turn"_msg
                     : player.empty()                     ? "Pieces left"_msg
                                                          : player;
    Color accent = theme::gold;
    if (toMove && secondsLeft) {
        const double whole = std::ceil(std::max(0.0, *secondsLeft));
        const Message clock = ui::minutesAndSeconds(std::llround(whole));
        status = view.viewer.seat == seat ? "clock|{}  {}"_msg(clock, status) : clock;
        accent = whole <= urgentSeconds ? theme::coral : accent;
        if (whole > 0) {
            ui.redrawAt(ui.now() + *secondsLeft - (whole - 1) + 0.01);
        }
    }
    canvas.fill(rect, toMove ? theme::panelLit : theme::panel, 14);
    if (toMove) {
        canvas.outline(rect, accent, 14, 2);
    }
    canvas.faded(playing ? 1 : 0.55, [&] {
        Rect inside = rect.inset(11, 7);
        Rect first = inside.cutTop(24);
        drawEmblem(canvas, seat, first.cutLeft(18, 6).center(), 18);
        canvas.text(roleOf(seat, view.viewer.seat, view.standing.mode), first, {.size = 17, .bold = true});
        if (playing) {
            canvas.text(ui::grouped(view.occupancy.of(seat).size()), inside.cutRight(26, 2),
                        {.size = 19, .align = Align::Right});
            drawPasses(canvas, {rect.x + 12, rect.bottom() - 9, 44, 6}, view.standing.passes[seat]);
        }
        canvas.text(status, inside, {.size = 15, .color = toMove ? accent : theme::quiet});
    });
}

} // namespace

void drawSeatCards(ui::Ui& ui, const Corners& corners, const View& view,
                   const std::function<Message(Seat)>& playerAt, std::optional<double> secondsLeft) {
    for (const Seat seat : allSeats) {
        if (view.standing.fates[seat] != Fate::Absent) {
            drawSeatCard(ui, corners.cardOf(seat), view, seat, playerAt(seat), secondsLeft);
        }
    }
}

void drawLosses(ui::Canvas& canvas, Rect rect, const View& view, Seat seat) {
    const std::vector<Rank> lost = view.losses(seat);
    Rect row = drawPanel(canvas, rect,
                         seat == view.viewer.seat ? "Your losses"_msg : "{}'s losses"_msg(labelOf(seat)));
    if (lost.empty()) {
        canvas.text("None so far"_msg, row, {.size = 15, .color = theme::quiet.faded(0.7)});
    }
    const double pitch = std::min(row.width / rankCount, 42.0);
    for (const Rank rank : allRanks) {
        if (const auto count = std::ranges::count(lost, rank); count > 0) {
            const Rect place = row.cutLeft(pitch);
            drawPiece(canvas, {.seat = seat, .rank = rank}, place.center(), pitch - 3);
            if (count > 1) {
                const Rect tag = Rect::around({place.right() - 8, place.bottom() - 1}, {16, 16});
                canvas.fill(tag, theme::ivory, 8);
                canvas.text(ui::grouped(count), tag,
                            {.size = 13, .color = theme::ink, .bold = true, .align = Align::Center});
            }
        }
    }
}

void drawCurtain(ui::Ui& ui, Seat next, double shownAt, const ui::Button& other, const Callback& lift) {
    Rect rest = ui::sheet(ui, {560, 300}, shownAt).inset(32);
    drawEmblem(ui.canvas, next, rest.cutTop(72, 8).center(), 64);
    ui.canvas.text("Hand the screen to {}"_msg(labelOf(next)), rest.cutTop(44),
                   {.size = 28, .bold = true, .align = Align::Center});
    ui.canvas.text("Everyone else, please look away."_msg, rest.cutTop(32),
                   {.color = theme::quiet, .align = Align::Center});
    const ui::Button ready{
        .label = "Show my pieces"_msg, .key = "Enter", .action = lift, .look = ui::Look::Primary};
    ui::buttonRow(ui, rest.cutBottom(theme::buttonHeight), std::array{other, ready});
}

} // namespace lianqi::junqi
