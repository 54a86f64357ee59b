#include "game/junqi/editor/piece_tools.hpp"

#include <utility>

#include "game/junqi/board/board_art.hpp"

namespace lianqi::junqi {

std::shared_ptr<const Setup> blankSetup() {
    auto setup = std::make_shared<Setup>();
    setup->mode = Mode::Puzzle;
    setup->see = See::All;
    setup->pieces[parseStation("g16")] = Piece{Seat::South, Rank::Engineer};
    setup->pieces[parseStation("q10")] = Piece{Seat::East, Rank::Flag};
    return setup;
}

void PieceTools::edit(const std::function<void(Setup&)>& change) {
    editor_.edit<Setup>(change);
    editor_.app.play(ui::Sound::Step);
}

void PieceTools::pick(Station station) {
    if (const std::optional<Station> from = std::exchange(held_, std::nullopt)) {
        if (from != station) {
            edit([&](Setup& own) { std::swap(own.pieces[*from], own.pieces[station]); });
        }
    } else if (const std::optional<Piece> piece = setup().pieces[station]) {
        held_ = station;
        brush_ = *piece;
        editor_.app.play(ui::Sound::Select);
    } else {
        put(station, brush_);
    }
}

void PieceTools::put(Station station, Piece piece) {
    edit([&](Setup& own) {
        // A file gives a seat either its pieces or a random army.
        own.random[piece.seat] = false;
        own.pieces[station] = piece;
    });
}

void PieceTools::remove(Station station) {
    held_.reset();
    if (setup().pieces[station]) {
        edit([&](Setup& own) { own.pieces[station].reset(); });
    }
}

void PieceTools::removeDoomed() {
    if (const std::optional<Station> station = std::exchange(doomed_, std::nullopt)) {
        remove(*station);
    }
}

void PieceTools::choose(Piece piece) {
    brush_ = piece;
    if (held_) {
        put(*held_, piece);
    }
}

void PieceTools::drawBoard(ui::Ui& ui, Rect area) {
    constexpr double largestRow = 60;
    // Undo, or a change to the file, may have taken it away.
    if (held_ && !setup().pieces[*held_]) {
        held_.reset();
    }
    const BoardMap map(editor_.viewport.place(area, BoardMap::shape + Point{0.6, 0}, largestRow),
                       Seat::South);
    if (const std::optional<Station> cursor = picker_.cursor();
        std::exchange(revealed_, cursor) != cursor && cursor) {
        editor_.viewport.reveal(map.cellOf(*cursor));
        ui.redrawAt(ui.now());
    }
    StationSet taken;
    for (const Seat seat : allSeats) {
        taken |= setup().stationsOf(seat);
    }
    const auto zoomOrPan = [this](const Event& event) {
        const bool used = editor_.viewport.handle(event);
        doomed_ = used && event.kind == Event::Kind::Release ? std::nullopt : doomed_;
        return used;
    };
    ui.canvas.clipped(area, [&] {
        ui.add({.id = "board", .area = area, .handle = zoomOrPan, .focusable = false});
        picker_.declare(ui, map,
                        {.held = held_,
                         .pick = [this](Station station) { pick(station); },
                         .pickAside = [this](Station station) { doomed_ = station; },
                         .releaseAside = [this] { removeDoomed(); },
                         .stops = taken,
                         .intercept = zoomOrPan});
        drawGround(ui.canvas, map);
        drawPieces(ui.canvas, map);
        picker_.drawCursor(ui.canvas, map);
    });
    declareKeys(ui);
}

void PieceTools::declareKeys(ui::Ui& ui) {
    for (const Rank rank : allRanks) {
        ui.shortcut(std::string(1, rankSymbols[rank]), [this, rank] { choose({brush_.seat, rank}); });
    }
    ui.shortcut("S", [this] { choose({seatAfter(brush_.seat), brush_.rank}); });
    if (const std::optional<Station> station = held_ ? held_ : picker_.pointed()) {
        ui.shortcut("Del", [this, station] { remove(*station); });
    }
}

void PieceTools::drawPieces(ui::Canvas& canvas, const BoardMap& map) const {
    const double width = map.pieceWidth();
    for (const Seat seat : allSeats) {
        for (const Station station : setup().random[seat] ? zones[seat] - camps : StationSet()) {
            drawPiece(canvas, {.seat = seat}, map.at(station), width, {fallenTint});
            drawTags(canvas, {Message::verbatim("?")}, seat, map.at(station), width);
        }
    }
    for (Station station = 0; station < stationCount; ++station) {
        if (const std::optional<Piece> piece = setup().pieces[station]; piece && station != held_) {
            drawPiece(canvas, {.seat = piece->seat, .rank = piece->rank}, map.at(station), width);
        }
    }
    for (const Cell cell : editor_.faultyCells) {
        const Station station = requireStation(cell);
        const Point corner = map.at(station) + Point{0.48, -0.38} * width;
        drawRing(canvas, map, station, theme::coral);
        canvas.disc(corner, width * 0.26, theme::ivory);
        ui::drawIcon(canvas, ui::Icon::Warning, corner, width * 0.44, {theme::ink});
    }
    const std::optional<Station> pointed = picker_.pointed();
    if (held_) {
        const Piece piece = *setup().pieces[*held_];
        drawHalo(canvas, map, *held_, theme::gold);
        drawHeldPiece(canvas, {.seat = piece.seat, .rank = piece.rank},
                      picker_.dragged().value_or(map.at(*held_)), width);
    } else if (pointed && !setup().pieces[*pointed]) {
        drawPiece(canvas, {.seat = brush_.seat, .rank = brush_.rank}, map.at(*pointed), width,
                  {theme::white.faded(0.6)});
    }
}

} // namespace lianqi::junqi
