// The editor's panel for Junqi: the pieces to place, and the level's rules.

#include "game/junqi/board/corners.hpp"
#include "game/junqi/board/piece_art.hpp"
#include "game/junqi/editor/piece_tools.hpp"
#include "game/junqi/opening/table_options.hpp"
#include "game/junqi/table/words.hpp"
#include "game/play/session.hpp"

namespace lianqi::junqi {
namespace {

void clearSeat(Setup& setup, Seat seat) {
    setup.setArmy(seat, {});
}

void switchMode(Setup& setup, Mode mode) {
    if (mode == Mode::Puzzle && setup.mode != mode) {
        setup.see = See::All;
        setup.turn.reset();
        setup.random = {};
    }
    setup.mode = mode;
}

void drawNote(ui::Form& form, const Message& text) {
    const ui::TextStyle style{.size = 15, .color = theme::quiet, .lines = 5, .atTop = true};
    form.rest().cutTop(form.ui().canvas.text(text, form.rest(), style).y, 14);
}

} // namespace

void PieceTools::drawPalette(ui::Form& form) {
    ui::Ui& ui = form.ui();
    const Rect seats = form.rest().cutTop(54, 10);
    for (const Seat seat : allSeats) {
        Rect card = seats.column(static_cast<int>(seat), allSeats.size(), 4);
        ui::card(
            ui, "seat " + std::string(seatNames[seat]), card,
            [this, seat] {
                choose({seat, brush_.rank});
            },
            seat == brush_.seat);
        card = card.inset(4);
        drawEmblem(ui.canvas, seat, card.cutTop(24).center(), 20);
        ui.canvas.text(labelOf(seat), card, {.size = 15, .align = Align::Center});
    }
    drawSwatches(form);
    drawNote(form, "Click to place a piece, drag to move it, and right-click to remove it."_msg);
    drawArmyButtons(form);
}

void PieceTools::drawSwatches(ui::Form& form) {
    constexpr int columns = 4;
    ui::Ui& ui = form.ui();
    Rect strip;
    for (const Rank rank : allRanks) {
        const int column = static_cast<int>(rank) % columns;
        strip = column == 0 ? form.rest().cutTop(68, 4) : strip;
        Rect card = strip.column(column, columns, 4);
        const Piece piece{brush_.seat, rank};
        if (ui::card(
                ui, "place " + std::string(rankNames[rank]), card, [this, piece] { choose(piece); },
                piece == brush_)
                .lit()) {
            ui.tooltip(card,
                       "{} ({})"_msg(capitalised(ui.canvas.translator(), titleOf(rank)), rankSymbols[rank]));
        }
        if (setup().mode != Mode::Puzzle) {
            const auto count = std::ranges::count(setup().pieces, piece);
            ui.canvas.text(
                Message::verbatim(std::to_string(count) + " / " + std::to_string(armyCounts[rank])),
                card.cutBottom(22, -6),
                {.size = 13,
                 .color = count > armyCounts[rank] ? theme::coral : theme::quiet,
                 .align = Align::Center});
        }
        drawPiece(ui.canvas, {.seat = piece.seat, .rank = rank}, card.center(), 46);
    }
    form.rest().cutTop(6);
}

void PieceTools::drawArmyButtons(ui::Form& form) {
    const Seat seat = brush_.seat;
    const auto fill = [this, seat] {
        Random random(randomSeed());
        edit([&](Setup& own) { own.setArmy(seat, randomLayout(random)); });
    };
    const auto clear = [this, seat] { edit([seat](Setup& own) { clearSeat(own, seat); }); };
    buttonGrid(
        form.ui(), form.rest(), 2,
        std::array<ui::Button, 3>{{
            {.label = "Whole army"_msg, .key = "W", .action = fill},
            {.label = "Clear seat"_msg, .key = "X", .action = clear, .enabled = setup().isPresent(seat)},
            {.label = "Remove the piece"_msg,
             .key = held_ ? "Del" : "",
             .action = [this] { remove(*held_); },
             .enabled = held_.has_value(),
             .alignLeft = true},
        }});
}

void PieceTools::drawRules(ui::Form& form) {
    const Mode mode = setup().mode;
    ui::segmented(
        form.ui(), form.rest().cutTop(40, 10),
        std::array{labelOf(Mode::Four), labelOf(Mode::Duel), labelOf(Mode::Puzzle)}, static_cast<int>(mode),
        [this](int chosen) { edit([chosen](Setup& own) { switchMode(own, static_cast<Mode>(chosen)); }); });
    const Per<Mode, Message, 3> notes{
        {"South and north play against east and west."_msg, "Two opposite seats play against each other."_msg,
         "South alone moves, and must take every flag of east and west. North's pieces only stand in the way."_msg}};
    drawNote(form, notes[mode]);
    const Sights sights(mode);
    form.cycle(
        "see|Pieces"_msg, sights.labels, sights.indexOf(setup().see),
        [this, values = sights.values](int chosen) { edit([&](Setup& own) { own.see = values[chosen]; }); });
    if (mode == Mode::Puzzle) {
        return;
    }
    form.cycle(
        "First move"_msg,
        std::array{labelOf(Seat::South), labelOf(Seat::East), labelOf(Seat::North), labelOf(Seat::West)},
        static_cast<int>(setup().firstToMove()),
        [this](int chosen) { edit([chosen](Setup& own) { own.turn = allSeats[chosen]; }); });
    form.heading("A new random army each game"_msg);
    for (const Seat seat : allSeats) {
        form.toggle(labelOf(seat), setup().random[seat], [this, seat](bool on) {
            edit([=](Setup& own) {
                clearSeat(own, seat);
                own.random[seat] = on;
            });
        });
    }
}

} // namespace lianqi::junqi
