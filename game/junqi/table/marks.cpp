#include "game/junqi/table/marks.hpp"

#include <nlohmann/json.hpp>

#include "game/junqi/board/piece_art.hpp"
#include "game/ui/icons.hpp"
#include "game/ui/motion.hpp"

namespace lianqi::junqi {
namespace {

constexpr int markCount = rankCount + 3;
constexpr int noMark = markCount;

constexpr auto markNames = [] {
    std::array<std::string_view, markCount> names{};
    std::ranges::copy(std::array<std::string_view, 3>{"big", "small", "watch"},
                      std::ranges::copy(rankNames, names.begin()).out);
    return names;
}();

std::string keyOf(int mark) {
    constexpr std::array keys{"+", "-", "0", "Del"};
    return mark < rankCount ? std::string(1, rankSymbols[allRanks[mark]]) : keys[mark - rankCount];
}

Message labelOf(int mark, Language language) {
    if (mark >= rankCount) {
        return std::array{"mark|Big"_msg, "mark|Low"_msg, Message::verbatim("!")}[mark - rankCount];
    }
    const Message initial = initialOf(allRanks[mark], language);
    return allRanks[mark] < Rank::Bomb ? initial : Message::verbatim(initial.english() + '?');
}

} // namespace

Message Marks::labelOn(Seat owner, PieceId piece, Language language) const {
    const auto found = marks_[owner].find(piece);
    return found == marks_[owner].end() ? Message() : labelOf(found->second, language);
}

void Marks::pin(Seat owner, PieceId piece, Mark mark) {
    if (mark == noMark) {
        marks_[owner].erase(piece);
    } else {
        marks_[owner][piece] = mark;
    }
    close();
}

void Marks::declareKeys(ui::Ui& ui, Seat owner, PieceId piece) {
    for (Mark mark = 0; mark <= noMark; ++mark) {
        ui.shortcut(keyOf(mark), [=, this] { pin(owner, piece, mark); });
    }
}

void Marks::open(Seat owner, PieceId piece, double now) {
    open_ = Opening{owner, piece, now};
}

std::optional<PieceId> Marks::subject() const {
    return open_ ? std::optional(open_->piece) : std::nullopt;
}

void Marks::pinPointed() {
    if (open_ && open_->pointed) {
        pin(open_->owner, open_->piece, *open_->pointed);
    }
}

void Marks::drawPalette(ui::Ui& ui, Rect piece) {
    constexpr int columns = 4;
    constexpr Point cell{60, 44};
    const Rect window = ui.canvas.bounds().inset(8);
    constexpr double titleHeight = 26;
    Rect box = Rect::around(piece.center(), cell * columns + Point{12, 12 + titleHeight});
    box.x = piece.right() + 6 + box.width < window.right() ? piece.right() + 6 : piece.x - 6 - box.width;
    box.y = std::clamp(box.y, window.y, window.bottom() - box.height);

    const Opening opening = *open_;
    const Language language = ui.canvas.translator().language();
    ui.add({.id = "beside the marks",
            .area = ui.canvas.bounds(),
            .activate = [this] { close(); },
            .focusable = false});
    ui.add({.id = "marks", .area = box, .focusable = false});
    ui.shortcut("Esc", [this] { close(); });
    declareKeys(ui, opening.owner, opening.piece);
    open_->pointed.reset();
    ui.canvas.faded(ui::easeOut(ui.progress(opening.at, theme::quick)), [&] {
        ui.canvas.outline(piece.inset(-3), theme::ivory, 9, 2.5);
        ui.canvas.glow(box.moved({0, 4}), theme::black.faded(0.5), 12, 18);
        ui.canvas.fill(box, theme::sheet.lighter(0.05), 12);
        Rect grid = box.inset(6);
        ui.canvas.text("Mark it with your guess"_msg, grid.cutTop(titleHeight).inset(6, 0),
                       {.size = 15, .color = theme::quiet});
        for (Mark mark = 0; mark <= noMark; ++mark) {
            const int row = mark / columns;
            Rect rect{grid.x + cell.x * (mark % columns), grid.y + cell.y * row, cell.x, cell.y};
            const ui::Feel feel =
                ui.add({.id = "mark " + std::string(mark == noMark ? "none" : markNames[mark]),
                        .area = rect,
                        .activate = [=, this] { pin(opening.owner, opening.piece, mark); },
                        .focusable = false});
            open_->pointed = feel.hovered ? mark : open_->pointed;
            rect = rect.inset(2);
            ui.canvas.fill(rect, feel.hovered ? theme::ivory : theme::panel, 8);
            const Color ink = feel.hovered ? theme::ink : theme::ivory;
            const Message key = Message::verbatim(keyOf(mark));
            if (mark == noMark) {
                ui::drawIcon(ui.canvas, ui::Icon::Close, rect.center() - Point{8, 0}, 18, {ink});
            } else {
                ui.canvas.text(labelOf(mark, language), rect,
                               {.size = 19, .color = ink, .bold = true, .align = Align::Center});
            }
            if (language == Language::Chinese || mark >= rankCount) {
                ui.canvas.text(key, rect.inset(4, 1).cutBottom(14),
                               {.size = 12, .color = ink.faded(0.6), .align = Align::Right});
            }
        }
    });
}

Json Marks::toJson() const {
    Json all = Json::object();
    for (const Seat owner : allSeats) {
        for (const auto& [piece, mark] : marks_[owner]) {
            all[std::string(seatNames[owner])][stationName(piece)] = markNames[mark];
        }
    }
    return all;
}

void Marks::read(const Field& field) {
    for (const auto& [owner, pinned] : field.entries()) {
        for (const auto& [piece, mark] : pinned.entries()) {
            marks_[parseSeat(owner)][parseStation(piece)] = mark.choice<Mark>(markNames);
        }
    }
}

} // namespace lianqi::junqi
