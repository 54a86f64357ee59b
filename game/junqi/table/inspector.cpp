#include "game/junqi/table/inspector.hpp"

#include "game/junqi/board/corners.hpp"
#include "game/junqi/board/piece_art.hpp"
#include "game/junqi/board/rank_guide.hpp"

namespace lianqi::junqi {
namespace {

void drawOdds(ui::Canvas& canvas, Rect area, const Odds& odds) {
    const double likeliest = std::ranges::max(odds);
    for (const Rank rank : allRanks) {
        Rect column = area.column(static_cast<int>(rank), rankCount, 5);
        const bool possible = odds[rank] > 0;
        canvas.text(initialOf(rank, canvas.translator().language()), column.cutBottom(22, 2).inset(-3, 0),
                    {.size = 16, .color = theme::ivory.faded(possible ? 1 : 0.25), .align = Align::Center});
        const double height = std::max(2.0, (column.height - 18) * odds[rank] / likeliest);
        canvas.fill(column.cutBottom(height), possible ? theme::mint : theme::panelLit, 3);
        if (possible) {
            canvas.text(Message::verbatim(percentOf(odds, rank)), column.cutBottom(18).inset(-5, 0),
                        {.size = 13, .color = theme::quiet, .align = Align::Center});
        }
    }
}

/// A piece that still stands has come through every fight, so its record is a row of those it has beaten.
void drawVictims(ui::Canvas& canvas, Rect area, const View& view, PieceId piece) {
    constexpr Point cell{42, 54};
    const int columns = static_cast<int>(area.width / cell.x);
    const int room = columns * static_cast<int>(area.height / cell.y);
    std::vector<std::size_t> fights;
    for (std::size_t index = 0; index < view.log.size(); ++index) {
        const Entry& entry = view.log[index];
        if (entry.defender && (entry.mover == piece || entry.defender == piece)) {
            fights.push_back(index);
        }
    }
    if (fights.empty()) {
        canvas.text("No fights yet"_msg, area, {.size = 15, .color = theme::quiet.faded(0.7), .atTop = true});
    }
    const int shown = std::min(room, static_cast<int>(fights.size()));
    for (int place = 0; place < shown; ++place) {
        const std::size_t index = fights[fights.size() - shown + place];
        const Entry& entry = view.log[index];
        const int row = place / columns;
        Rect box{area.x + cell.x * (place % columns), area.y + cell.y * row, cell.x - 4, cell.y};
        drawPiece(canvas, *view.pieces[entry.mover == piece ? *entry.defender : entry.mover],
                  box.cutTop(33).center(), box.width);
        canvas.text(Message::verbatim(std::to_string(index + 1)), box.cutTop(18),
                    {.size = 13, .color = theme::quiet, .align = Align::Center});
    }
}

} // namespace

Message labelOf(Certainty certainty, Language language) {
    if (!certainty.orHigher && !certainty.orMine) {
        return Message::verbatim((language == Language::Chinese ? "" : "=") +
                                 faceOf(certainty.rank, language).english());
    }
    return Message::verbatim((certainty.orHigher ? "≥" : "") + initialOf(certainty.rank, language).english() +
                             (certainty.orMine ? '/' + initialOf(Rank::Mine, language).english() : ""));
}

const Beliefs& Inspector::beliefs(const View& view) {
    if (!beliefs_) {
        beliefs_ = beliefsOf(view);
    }
    return *beliefs_;
}

Message Inspector::deductionOn(const View& view, PieceId piece, Language language) {
    const std::optional<Certainty> certain = certaintyOf(beliefs(view).possible[piece]);
    return certain ? labelOf(*certain, language) : Message();
}

void Inspector::draw(ui::Canvas& canvas, Rect rect, const View& view, std::optional<Station> pointed,
                     bool assist, const Message& tip) {
    if (pointed && view.ids[*pointed]) {
        subject_ = view.ids[*pointed];
    }
    if (!subject_ || !view.pieces[*subject_]->station) {
        canvas.text(tip, drawPanel(canvas, rect, "Intelligence"_msg),
                    {.size = 16, .color = theme::quiet, .lines = 4, .atTop = true});
        return;
    }
    const SeenPiece piece = *view.pieces[*subject_];
    const std::string station = stationName(*piece.station);
    const Message title = piece.rank ? "{} is {}'s {}"_msg(station, titleOf(piece.seat), titleOf(*piece.rank))
                          : assist   ? "What {} may be, in %"_msg(station)
                                     : "{} is hidden"_msg(station);
    Rect inside = drawPanel(canvas, rect, title);
    const Rect record = inside.cutRight(128, 16);
    canvas.text("Has beaten"_msg, {record.x, record.y - 28, record.width, 24},
                {.size = 15, .color = theme::quiet});
    drawVictims(canvas, record.inset(0, 2), view, piece.id);
    if (assist && !piece.rank) {
        drawOdds(canvas, inside, beliefs(view).odds[piece.id]);
    } else {
        drawPiece(canvas, piece, inside.cutLeft(84, 14).center(), 84);
        canvas.text(piece.rank ? ruleOf(*piece.rank) : Message(), inside, {.size = 16, .lines = 4});
    }
}

} // namespace lianqi::junqi
