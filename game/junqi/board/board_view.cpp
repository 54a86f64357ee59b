#include "game/junqi/board/board_view.hpp"

#include <utility>

#include "game/junqi/board/board_art.hpp"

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
        drawUnderRoute(ui.canvas, map, route);
        drawPieces(ui, map, drawTagged);
        if (!route.empty()) {
            drawRing(ui.canvas, map, route.back(), theme::gold);
            if (!previews && !view_.occupancy.isEmpty(route.front())) {
                drawRing(ui.canvas, map, route.front(), theme::white);
            }
        }
        if (motion_) {
            motion_->drawAftermath(ui, map, drawTagged);
        }
    }
    picker_.drawCursor(ui.canvas, map);
}

} // namespace lianqi::junqi
