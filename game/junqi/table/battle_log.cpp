#include "game/junqi/table/battle_log.hpp"

#include "game/junqi/board/corners.hpp"
#include "game/junqi/board/move_motion.hpp"
#include "game/junqi/table/words.hpp"

namespace lianqi::junqi {
namespace {

constexpr double rowHeight = 31;

Message wordsFor(const Entry& entry) {
    switch (entry.action.kind) {
    case Action::Kind::Move:
        return Message::verbatim(stationName(entry.action.move.from) + (entry.defender ? " × " : " – ") +
                                 stationName(entry.action.move.to));
    case Action::Kind::Pass:
        return "log|Passes"_msg;
    case Action::Kind::Resign:
        return "log|Resigns"_msg;
    case Action::Kind::Draw:
        break;
    }
    return "log|Draw agreed"_msg;
}

/// From the viewer's side if that was attacked, and otherwise from the attacker's.
Message resultOf(const View& view, const Entry& entry) {
    const bool attacked = entry.defender && view.viewer.seat &&
                          view.standing.areFriends(*view.viewer.seat, view.pieces[*entry.defender]->seat);
    if (!attacked || entry.outcome == Outcome::BothDied) {
        return titleOf(entry.outcome);
    }
    return entry.outcome == Outcome::Won ? "attacked|Lost"_msg : "attacked|Held"_msg;
}

void drawRow(ui::Canvas& canvas, Rect row, const View& view, const Entry& entry, int number) {
    constexpr double pieceWidth = 32;
    canvas.text(Message::verbatim(std::to_string(number)), row.cutLeft(36, 10),
                {.size = 15, .color = theme::quiet, .align = Align::Right});
    const Point first = row.cutLeft(pieceWidth, 14).center();
    if (entry.isMove()) {
        drawFighter(canvas, *view.pieces[entry.mover], first, pieceWidth,
                    entry.defender && entry.outcome != Outcome::Won);
    } else if (entry.action.kind != Action::Kind::Draw) {
        drawEmblem(canvas, entry.seat, first, 18);
    }
    canvas.text(wordsFor(entry), row.cutLeft(104, 4), {.size = 17});
    const Point second = row.cutLeft(pieceWidth, 6).center();
    if (entry.defender) {
        drawFighter(canvas, *view.pieces[*entry.defender], second, pieceWidth,
                    entry.outcome != Outcome::Lost);
    }
    const bool routs = !entry.putOut.empty();
    canvas.text(routs ? "{} is out"_msg(labelOf(entry.putOut.back())) : resultOf(view, entry),
                row.inset(8, 0),
                {.size = 15, .color = routs ? theme::gold : theme::quiet, .align = Align::Right});
}

void drawCountdown(ui::Canvas& canvas, Rect strip, const Standing& standing) {
    constexpr int shownFrom = 50;
    constexpr int urgentFrom = 15;
    if (const int left = quietMoveLimit - standing.quietMoves; left <= shownFrom && !standing.over()) {
        canvas.text(
            counted(left, "A draw after {} more quiet move"_msg, "A draw after {} more quiet moves"_msg),
            strip,
            {.size = 15, .color = left <= urgentFrom ? theme::coral : theme::quiet, .align = Align::Right});
    }
}

} // namespace

void BattleLog::declareKeys(ui::Ui& ui, int played, int rows) {
    const auto browse = [=, this](int step) {
        const int index = std::max(browsed_.value_or(played) + step, 0);
        const int above = rows / 2;
        browsed_ = index < played ? std::optional(index) : std::nullopt;
        scroller_.scrollTo((index - above) * rowHeight);
    };
    ui.shortcut(",", [browse] { browse(-1); });
    ui.shortcut(".", [browse] { browse(1); });
}

Route BattleLog::draw(ui::Ui& ui, Rect rect, const View& view, std::span<const Entry> entries,
                      const OnCount& seek) {
    Rect inside = drawPanel(ui.canvas, rect, "log|Moves"_msg);
    drawCountdown(ui.canvas, rect.inset(16, 10).cutTop(24), view.standing);
    if (entries.empty()) {
        ui.canvas.text("{} moves first."_msg(labelOf(view.standing.turn)), inside,
                       {.size = 16, .color = theme::quiet.faded(0.7), .align = Align::Center});
    }
    // Whole rows only, allowing for the margin that a scroller leaves.
    const int rows = static_cast<int>(inside.height / rowHeight);
    inside = Rect{inside.x - 6, inside.y, inside.width + 2, rows * rowHeight}.inset(0, 5);

    const std::size_t played = view.log.size();
    if (followed_ != played) {
        followed_ = played;
        browsed_.reset();
        const int above = seek ? rows / 2 + 1 : rows;
        scroller_.scrollTo((static_cast<int>(played) - above) * rowHeight);
    }
    if (!seek) {
        declareKeys(ui, static_cast<int>(played), rows);
    }
    Route pointed = browsed_ ? entries[*browsed_].route : Route();
    const auto drawCell = [&](int index, Rect cell) {
        const Rect row = cell.inset(0, -5);
        const std::size_t count = index + 1;
        const ui::Feel feel = ui.add({.id = "move " + std::to_string(count),
                                      .area = row,
                                      .activate = seek ? Callback([=] { seek(count); }) : Callback(),
                                      .focusable = false});
        if (const bool lit = feel.hovered || index == browsed_; lit || count == played) {
            ui.canvas.fill(row, lit ? theme::panelLit : theme::panel, 7);
        }
        pointed = feel.hovered ? entries[index].route : pointed;
        ui.canvas.faded(count > played ? 0.45 : 1,
                        [&] { drawRow(ui.canvas, row, view, entries[index], index + 1); });
    };
    scroller_.grid(ui, "moves", inside, static_cast<int>(entries.size()), 1, rowHeight - 10, 10, drawCell);
    return pointed;
}

} // namespace lianqi::junqi
