#include "game/app/app.hpp"
#include "game/junqi/board/board_art.hpp"
#include "game/junqi/board/rank_guide.hpp"
#include "game/junqi/junqi_game.hpp"
#include "game/junqi/opening/arrange_screen.hpp"
#include "game/junqi/table/panels.hpp"
#include "game/junqi/table/words.hpp"
#include "game/screens/help_screen.hpp"
#include "game/ui/motion.hpp"

namespace lianqi::junqi {

void ArrangeScreen::draw(ui::Ui& ui) {
    const Seat seat = arrangement_.seat;
    Corners corners(ui.canvas.bounds(), seat);
    if (curtainAt_) {
        drawGround(ui.canvas, corners.map);
        drawCurtain(ui, seat, *curtainAt_, leaveButton(), [this] { curtainAt_.reset(); });
        return;
    }
    ui::header(ui, "pair|{} · {}"_msg(labelOf(arrangement_.mode), labelOf(seat)), "Set up your army"_msg,
               leaveButton(), corners.header.width - 50);
    offerHelp(app(), &game());
    ui.canvas.text(
        "Click two pieces, or drag one onto another, to swap them. The flag goes in a headquarters, mines in the last two rows, and no bomb in the front row."_msg,
        corners.topLeft.inset(14, 8), {.size = 17, .color = theme::quiet, .lines = 5, .atTop = true});
    drawShelf(ui, corners.topRight);
    buttonGrid(ui, corners.bottomRight, 2, buttons());

    picker_.declare(ui, corners.map,
                    {.held = held_ ? std::optional(stationOf(seat, *held_)) : std::nullopt,
                     .pick = [this](Station station) { pick(station); },
                     .pickAside = [this](Station) { putDown(); },
                     .stops = zones[seat] - camps});
    drawGround(ui.canvas, corners.map);
    drawOthers(ui.canvas, corners.map);
    drawArmy(ui, corners.map);
    picker_.drawCursor(ui.canvas, corners.map);
    if (!refusal_.empty()) {
        const Point front = corners.map.at(stationAt(seat, 0, 2));
        ui::badge(ui.canvas, front - Point{0, corners.map.pitch().y * 1.15},
                  capitalised(app().translator(), refusal_), theme::coral);
    }

    const std::optional<Station> pointed = picker_.pointed();
    const bool isOwn = pointed && stations[*pointed].zone == seat;
    drawRankGuide(ui.canvas, corners.bottomLeft, seat,
                  isOwn ? layout().places[placeOf(*pointed)] : std::nullopt);
}

void ArrangeScreen::drawOthers(ui::Canvas& canvas, const BoardMap& map) const {
    for (const Seat seat : allSeats) {
        const bool across = seat == opposite(arrangement_.seat);
        if (seat == arrangement_.seat || (arrangement_.mode == Mode::Duel && !across)) {
            continue;
        }
        const bool shown = across && arrangement_.partner;
        for (const Station station : zones[seat] - camps) {
            drawPiece(
                canvas,
                {.seat = seat, .rank = shown ? arrangement_.partner->places[placeOf(station)] : std::nullopt},
                map.at(station), map.pieceWidth(), {shown ? theme::white : rgb(0x808c8a)});
        }
    }
}

void ArrangeScreen::drawArmy(ui::Ui& ui, const BoardMap& map) {
    const Seat seat = arrangement_.seat;
    const double slid = ui::easeInOut(ui.progress(changedAt_, theme::gentle));
    const auto at = [&](Place place) { return map.at(stationOf(seat, place)); };
    for (Place place = 0; place < placeCount; ++place) {
        if (layout().places[place] && place != held_) {
            const bool barred = held_ && !layout().swapRefusal(*held_, place).empty();
            drawPiece(ui.canvas, {.seat = seat, .rank = layout().places[place]},
                      lerp(at(origins_[place]), at(place), slid), map.pieceWidth(),
                      {barred ? rgb(0x707c7a) : theme::white});
        }
    }
    if (held_) {
        const double shake = ui::shake(ui.progress(refusedAt_, theme::gentle)) * 5;
        drawHalo(ui.canvas, map, stationOf(seat, *held_), theme::gold);
        drawHeldPiece(ui.canvas, {.seat = seat, .rank = layout().places[*held_]},
                      picker_.dragged().value_or(at(*held_) + Point{shake, -3}), map.pieceWidth());
    }
}

void ArrangeScreen::drawShelf(ui::Ui& ui, Rect rect) {
    const Rect inside = drawPanel(ui.canvas, rect, "Layouts"_msg);
    const auto drawCell = [&](int index, Rect cell) {
        const ShelvedLayout& shelved = shelf_[index];
        const auto take = [this, index] {
            if (!shelf_[index].layout) {
                throw Error(shelf_[index].error);
            }
            change(*shelf_[index].layout);
        };
        ui::button(ui, cell,
                   {.label = app().translator()(shelved.title),
                    .action = take,
                    .look = !shelved.layout              ? ui::Look::Danger
                            : shelved.layout == layout() ? ui::Look::Chosen
                                                         : ui::Look::Plain,
                    .icon = shelved.isOwn ? ui::Icon::File : ui::Icon::None});
    };
    scroller_.grid(ui, "layouts", {inside.x - 4, inside.y + 2, inside.width, inside.height - 2},
                   static_cast<int>(shelf_.size()), 3, 33, 5, drawCell);
}

} // namespace lianqi::junqi
