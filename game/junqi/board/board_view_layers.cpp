// The layers of a board's picture, over the ground.

#include <utility>

#include "game/junqi/board/board_art.hpp"
#include "game/junqi/board/board_view.hpp"
#include "game/ui/icons.hpp"
#include "game/ui/motion.hpp"

namespace lianqi::junqi {

/// Each seat's last move. The newest is the boldest.
void BoardView::drawTrails(ui::Canvas& canvas, const BoardMap& map) const {
    const double width = map.pieceWidth();
    const bool riding = motion_ && app_.now() < motion_->arrival();
    PerSeat<bool> drawn{};
    for (std::size_t index = view_.log.size();
         index-- > 0 && index + 2 * allSeats.size() > view_.log.size();) {
        const Entry& entry = view_.log[index];
        const bool newest = index + 1 == view_.log.size();
        if (std::exchange(drawn[entry.seat], true) || !entry.isMove() || (newest && riding) ||
            !(newest || view_.standing.isPlaying(entry.seat))) {
            continue;
        }
        const Color color = colorOf(entry.seat).lighter(0.22);
        const Point end = map.at(entry.route.back());
        drawBlanks(canvas, map, StationSet::of(entry.route.front()) | StationSet::of(entry.route.back()));
        canvas.line(map.pathOf(entry.route), width * (newest ? 0.15 : 0.11), color);
        drawStart(canvas, map, entry.route.front(), color);
        if (!view_.occupancy.isEmpty(entry.route.back())) {
            drawHalo(canvas, map, entry.route.back(), color.lighter(0.3).faded(newest ? 1 : 0.7));
        } else if (entry.defender) {
            canvas.disc(end, width * 0.27, color);
            ui::drawIcon(canvas, ui::Icon::Close, end, width * 0.42, {theme::tableDark});
        }
    }
}

/// The part of a lit route that lies under the pieces. An earlier move's may start where nothing stands now.
void BoardView::drawUnderRoute(ui::Canvas& canvas, const BoardMap& map, const Route& route) const {
    if (route.empty()) {
        return;
    }
    drawBlanks(canvas, map, StationSet::of(route.front()) | StationSet::of(route.back()));
    canvas.beam(map.pathOf(route), map.pieceWidth() * 0.13, theme::gold);
    if (view_.occupancy.isEmpty(route.front())) {
        drawStart(canvas, map, route.front(), theme::gold);
    } else {
        drawHalo(canvas, map, route.front(), theme::gold);
    }
}

void BoardView::drawPieces(ui::Ui& ui, const BoardMap& map, const MoveMotion::DrawPiece& draw) const {
    const std::optional<Station> from = held();
    const double shake = ui::shake(ui.progress(refusedAt_, theme::gentle)) * map.pieceWidth() * 0.12;
    const auto placeOf = [&](Station station) {
        return map.at(station) + Point{station == refused_ ? shake : 0, 0};
    };
    drawLastStand(ui.canvas, map);
    for (const Station station : view_.occupancy.all()) {
        if (station != from) {
            draw(*view_.at(station), placeOf(station), {});
        }
    }
    if (from) {
        const double lift = ui::easeBack(ui.progress(selectedAt_, theme::quick)) * map.pieceWidth() * 0.07;
        const Point center = picker_.dragged().value_or(placeOf(*from) - Point{0, lift});
        drawHalo(ui.canvas, map, *from, theme::gold);
        drawReach(ui.canvas, map);
        drawHeldPiece(ui.canvas, *view_.at(*from), center, map.pieceWidth());
    }
}

/// The rules clear a beaten army away, but at the end of a game everyone wants to see what it had.
void BoardView::drawLastStand(ui::Canvas& canvas, const BoardMap& map) const {
    if (!view_.standing.over() || view_.log.empty() || view_.standing.mode == Mode::Puzzle) {
        return;
    }
    PerStation<std::optional<SeenPiece>> standing = view_.pieces;
    for (const Entry& entry : view_.log) {
        if (entry.isMove()) {
            const auto mover = std::exchange(standing[entry.action.move.from], std::nullopt);
            if (entry.outcome != Outcome::Lost) {
                standing[entry.action.move.to] = entry.outcome == Outcome::BothDied ? std::nullopt : mover;
            }
        }
    }
    for (Station station = 0; station < stationCount; ++station) {
        if (standing[station] && std::ranges::count(view_.log.back().putOut, standing[station]->seat) > 0) {
            drawPiece(canvas, *standing[station], map.at(station), map.pieceWidth(), {fallenTint});
        }
    }
}

void BoardView::drawReach(ui::Canvas& canvas, const BoardMap& map) const {
    if (const std::optional<Station> from = held()) {
        canvas.faded(view_.isMyTurn() ? 1 : 0.5, [&] { drawTargets(canvas, map, view_, *from); });
    }
}

} // namespace lianqi::junqi
