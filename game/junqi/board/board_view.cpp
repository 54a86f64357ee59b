#include "game/junqi/board/board_view.hpp"

#include <utility>

#include "game/junqi/board/board_art.hpp"
#include "game/ui/icons.hpp"
#include "game/ui/motion.hpp"

namespace lianqi::junqi {

void BoardView::show(View view) {
    const bool isFirst = view_.occupancy.all().empty();
    if (view.viewer != view_.viewer) {
        passTo(view);
    }
    if (isFirst || view.log.size() != view_.log.size() + 1) {
        jumpTo(std::move(view));
        return;
    }
    sound();
    motion_.emplace(std::move(view_), view.log.back(), app_.now(), app_.ui().reducedMotion);
    sounded_ = false;
    view_ = std::move(view);
    app_.redraw();
}

/// Leaves nothing of the last viewer's for the next one to see, even in the move that is played out for them.
void BoardView::passTo(const View& next) {
    sound();
    selected_.reset();
    refused_.reset();
    picker_.forgetCursor();
    for (std::optional<SeenPiece>& piece : view_.pieces) {
        if (piece && !(next.pieces[piece->id] && next.pieces[piece->id]->rank)) {
            piece->rank.reset();
        }
    }
}

void BoardView::jumpTo(View view) {
    view_ = std::move(view);
    motion_.reset();
    selected_.reset();
    sounded_ = true;
    app_.redraw();
}

void BoardView::update() {
    if (motion_ && app_.now() >= motion_->arrival()) {
        sound();
    }
}

void BoardView::sound() {
    if (!std::exchange(sounded_, true)) {
        app_.play(motion_->sound());
    }
}

std::optional<Station> BoardView::held() const {
    return selected_ && !view_.standing.over() ? view_.pieces[*selected_]->station : std::nullopt;
}

StationSet BoardView::movable() const {
    StationSet found;
    for (const Station station : view_.viewer.seat ? view_.occupancy.of(*view_.viewer.seat) : StationSet()) {
        if (!view_.targets(station).empty()) {
            found.insert(station);
        }
    }
    return found;
}

void BoardView::pick(Station station, const Use& use) {
    const std::optional<Station> from = held();
    const std::optional<Seat> owner = view_.occupancy.seatAt(station);
    if (!use.move || view_.standing.over()) {
        return;
    }
    if (from == station) {
        selected_.reset();
    } else if (owner && owner == view_.viewer.seat) {
        takeUp(station, use);
    } else if (from) {
        const Move move(*from, station);
        if (const Message why = view_.isMyTurn() ? view_.refusal(move) : "it is not your turn yet"_msg;
            !why.empty()) {
            refused_ = from;
            refusedAt_ = app_.now();
            use.refuse(why);
        } else {
            selected_.reset();
            use.move(move);
        }
    } else if (owner && use.touch) {
        use.touch(station);
    }
}

void BoardView::takeUp(Station station, const Use& use) {
    if (movable().contains(station)) {
        selected_ = view_.ids[station];
        selectedAt_ = app_.now();
        app_.play(ui::Sound::Select);
        return;
    }
    const Rank rank = *view_.at(station)->rank;
    selected_.reset();
    refused_ = station;
    refusedAt_ = app_.now();
    use.refuse(isMobile(rank) && !headquarters.contains(station)
                   ? "that piece is hemmed in"_msg
                   : refusalOf(view_.occupancy, Move(station, station), rank));
}

void BoardView::draw(ui::Ui& ui, const BoardMap& map, const Use& use) {
    const std::optional<Station> from = held();
    const StationSet targets = from ? view_.targets(*from) : StationSet();
    const auto onPick = [this, use](Station station) {
        if (use.onPick) {
            use.onPick();
        }
        pick(station, use);
    };
    const auto onAside = [this, use](Station station) {
        selected_.reset();
        if (use.onPick) {
            use.onPick();
        }
        if (use.touch && !view_.occupancy.isEmpty(station) &&
            view_.occupancy.seatAt(station) != view_.viewer.seat) {
            use.touch(station);
        }
    };
    picker_.declare(ui, map,
                    {from, onPick, onAside, use.afterTouch, from ? targets : movable(), use.move != nullptr});

    const double width = map.pieceWidth();
    const auto drawTagged = [&](const SeenPiece& piece, Point center, const ui::Effect& effect) {
        drawPiece(ui.canvas, piece, center, width, effect);
        if (use.tags && !piece.rank && effect.tint.alpha == 1) {
            drawTags(ui.canvas, use.tags(piece.id), piece.seat, center, width);
        }
    };
    drawGround(ui.canvas, map);
    drawBlanks(ui.canvas, map, targets);
    drawTrails(ui.canvas, map);
    if (motion_ && motion_->drawRide(ui, map, drawTagged)) {
        drawReach(ui.canvas, map);
    } else {
        const bool previews = pointed() && targets.contains(*pointed());
        const Route route = previews ? view_.route(Move(*from, *pointed())) : use.lit;
        if (!route.empty()) {
            drawBlanks(ui.canvas, map, StationSet::of(route.back()) - view_.occupancy.all());
            ui.canvas.beam(map.pathOf(route), width * 0.13, theme::gold);
            drawHalo(ui.canvas, map, route.front(), theme::gold);
        }
        drawPieces(ui, map, drawTagged);
        if (!route.empty()) {
            drawRing(ui.canvas, map, route.back(), theme::gold);
            if (!previews) {
                drawRing(ui.canvas, map, route.front(), theme::white);
            }
        }
        if (motion_) {
            motion_->drawAftermath(ui, map, drawTagged);
        }
    }
    picker_.drawCursor(ui.canvas, map);
}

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
        canvas.disc(map.at(entry.route.front()), width * 0.17, color);
        canvas.disc(map.at(entry.route.front()), width * 0.08, theme::tableDark);
        if (!view_.occupancy.isEmpty(entry.route.back())) {
            drawHalo(canvas, map, entry.route.back(), color.lighter(0.3).faded(newest ? 1 : 0.7));
        } else if (entry.defender) {
            canvas.disc(end, width * 0.27, color);
            ui::drawIcon(canvas, ui::Icon::Close, end, width * 0.42, {theme::tableDark});
        }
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
