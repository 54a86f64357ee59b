#include "game/junqi/board/piece_art.hpp"

#include <numbers>

#include <fmt/format.h>

#include "game/ui/icons.hpp"

namespace lianqi::junqi {
namespace {

using std::numbers::pi;

/// A piece is painted 100 wide about its middle, with room round it for its shadow.
constexpr Rect top{-50, -41, 100, 71};
constexpr Rect body{-50, -41, 100, 82};
constexpr double room = 1.16;
/// Narrower than this many pixels, a piece has no room for writing.
constexpr double leastLegible = 13;

Pen& star(Pen& pen, Point center, int corners, double outer, double inner) {
    std::vector<Point> points;
    points.reserve(2 * corners);
    for (int index = 0; index < 2 * corners; ++index) {
        points.push_back(center +
                         Point::atAngle(pi * index / corners - pi / 2) * (index % 2 == 0 ? outer : inner));
    }
    return pen.polygon(points);
}

Pen& emblem(Pen& pen, Seat seat, Point center, double radius) {
    switch (seat) {
    case Seat::South:
        return star(pen, center + Point{0, radius * 0.1}, 5, radius * 1.1, radius * 0.5);
    case Seat::East:
        return star(pen, center, 2, radius, radius * 0.9);
    case Seat::North:
        return star(pen, center + Point{0, radius * 0.25}, 3, radius * 1.1, radius * 0.55);
    case Seat::West:
        break;
    }
    return pen.circle(center, radius * 0.8);
}

/// For the four pieces that a number does not explain.
void paintPictogram(Pen& pen, Rank rank, Color ink) {
    if (rank == Rank::Engineer) {
        pen.line({{0, -20}, {0, 4}}).line({{-7, -20}, {7, -20}}).stroke(ink, 5.5);
        pen.moveTo({-12, 0}).lineTo({12, 0}).curveTo({13, 14}, {8, 19}, {0, 24});
        pen.curveTo({-8, 19}, {-13, 14}, {-12, 0}).fill(ink);
    } else if (rank == Rank::Bomb) {
        pen.circle({-1, 6}, 16).fill(ink);
        pen.moveTo({2, -6}).curveTo({5, -16}, {7, -18}, {11, -17}).stroke(ink, 4.5);
        star(pen, {14, -18}, 5, 8, 3.5).fill(ink);
    } else if (rank == Rank::Mine) {
        star(pen, {0, 0}, 8, 22, 10).fill(ink);
        pen.circle({0, 0}, 14).fill(ink);
    } else {
        pen.line({{-13, -21}, {-13, 22}}).stroke(ink, 5);
        pen.polygon({{-13, -22}, {20, -9}, {-13, 5}}).fill(ink);
    }
}

Color inkOf(Seat seat) {
    return seat == Seat::North ? rgb(0x3a2604) : theme::white;
}

/// The army's emblem on the rim, for a piece that has something else in its middle.
void paintBadge(Pen& pen, Seat seat) {
    pen.circle({0, 32}, 12).fill(colorOf(seat).darker(0.36));
    emblem(pen, seat, {0, 31}, 8.5).fill(theme::white.faded(0.92));
}

void paintFace(Pen& pen, Seat seat, Rank rank, Language language) {
    const Color ink = inkOf(seat);
    const Point middle = top.center();
    const std::string face = faceOf(rank, language).english();
    if (language == Language::Chinese) {
        pen.text(face, middle - Point{0, 2}, {.size = 42, .bold = true}, ink);
    } else if (rank < Rank::Engineer) {
        pen.text(face, middle - Point{0, 2}, {.size = 60, .bold = true}, ink);
    } else {
        pen.transformed(middle - Point{21, 2}, 1, 0, [&] { paintPictogram(pen, rank, ink); });
        pen.text(face, middle + Point{23, -2}, {.size = 46, .bold = true}, ink);
    }
    paintBadge(pen, seat);
}

void paintPiece(Pen& pen, const SeenPiece& piece, Language language, bool legible) {
    const Color color = colorOf(piece.seat);
    pen.box(body.inset(-2).moved({0, 4}), 17).fill(theme::black.faded(0.25));
    pen.box(body, 14).fill(color.darker(0.36));
    pen.box(top, 14).fill({top.corner(), color.lighter(0.14), {top.x, top.bottom()}, color.darker(0.05)});
    if (!legible) {
        if (piece.rank == Rank::Flag) {
            pen.circle(top.center(), 22).fill(theme::white);
        }
    } else if (piece.rank) {
        paintFace(pen, piece.seat, *piece.rank, language);
    } else {
        pen.box(top.inset(9), 8).stroke(theme::white.faded(0.22), 2.2);
        emblem(pen, piece.seat, top.center(), 18).fill(inkOf(piece.seat).faded(0.55));
    }
}

void paintArrowheads(Pen& pen) {
    for (const Point way : {Point{-1, -1}, Point{1, -1}, Point{1, 1}, Point{-1, 1}}) {
        const auto at = [way](double x, double y) { return Point{way.x * x, way.y * y}; };
        const std::array arrowhead{at(33, 24), at(66, 32), at(53, 44), at(41, 57)};
        pen.polygon(arrowhead).stroke(theme::tableDark, 9);
        pen.polygon(arrowhead).fill(theme::coral.lighter(0.62));
    }
}

/// Bakes what is painted on the scale of a piece, on a sheet `span` times as large as the piece.
void drawAtPieceScale(ui::Canvas& canvas, const std::string& key, Point center, double width, double span,
                      const std::function<void(Pen&)>& paint, const ui::Effect& effect = {}) {
    const Rect rect = pieceRect(center, width * span);
    canvas.art(
        key, rect,
        [&](Pen& pen) { pen.transformed(rect.size() / 2, width / body.width, 0, [&] { paint(pen); }); },
        effect);
}

void drawTag(ui::Canvas& canvas, const Message& text, Point center, double width, Color fill, Color ink) {
    ui::TextStyle style{.size = width * 0.34, .color = ink, .bold = true, .align = Align::Center};
    const double natural = canvas.measure(text, style).x;
    const double fitted = std::min(natural, width * 0.92);
    style.size *= fitted / natural;
    const double across = std::min(fitted + width * 0.16, width * 1.02);
    const Rect box = Rect::around(center, {std::max(across, width * 0.48), width * 0.48});
    canvas.fill(box, fill, width * 0.11);
    canvas.text(text, box, style);
}

} // namespace

Color colorOf(Seat seat) {
    // East is far darker than west, since purple and blue are one hue to many eyes.
    constexpr PerSeat<Color> colors{{rgb(0xd4572a), rgb(0x7a3590), rgb(0xdba52c), rgb(0x3389d6)}};
    return colors[seat];
}

void drawEmblem(ui::Canvas& canvas, Seat seat, Point center, double size, double opacity) {
    canvas.art(fmt::format("junqi emblem {}", seatNames[seat]), Rect::around(center, {size, size}),
               [&](Pen& pen) {
                   emblem(pen, seat, {size / 2, size / 2}, size * 0.44).fill(theme::white);
               },
               {colorOf(seat).lighter(0.15).faded(opacity)});
}

void drawPiece(ui::Canvas& canvas, const SeenPiece& piece, Point center, double width,
               const ui::Effect& effect) {
    const Language language = canvas.translator().language();
    const bool legible = width * canvas.scale() >= leastLegible;
    drawAtPieceScale(
        canvas,
        fmt::format("junqi piece {} {} {}", seatNames[piece.seat], piece.rank ? rankNames[*piece.rank] : "",
                    static_cast<int>(language)),
        center, width, room, [&](Pen& pen) { paintPiece(pen, piece, language, legible); }, effect);
}

void drawHeldPiece(ui::Canvas& canvas, const SeenPiece& piece, Point center, double width) {
    drawPiece(canvas, piece, center, width);
    canvas.outline(pieceRect(center, width).inset(-1), theme::white, width * 0.16, 2);
}

void drawFighter(ui::Canvas& canvas, const SeenPiece& piece, Point center, double width, bool fell) {
    drawPiece(canvas, piece, center, width, {fell ? fallenTint : theme::white});
    if (fell) {
        const Point corner = center + Point{0.48, -0.24} * width;
        const double radius = 3 + width * 0.12;
        canvas.disc(corner, radius, theme::coral);
        ui::drawIcon(canvas, ui::Icon::Close, corner, radius * 1.7, {theme::ink});
    }
}

void drawArrowheads(ui::Canvas& canvas, Point center, double width) {
    drawAtPieceScale(canvas, "junqi arrowheads", center, width, 1.6, paintArrowheads);
}

void drawTags(ui::Canvas& canvas, const Tags& tags, Seat seat, Point center, double width) {
    if (tags.deduction.empty() && tags.mark.empty()) {
        return;
    }
    // The tags hide the emblem in the middle.
    drawAtPieceScale(canvas, fmt::format("junqi badge {}", seatNames[seat]), center, width, room,
                     [seat](Pen& pen) { paintBadge(pen, seat); });
    const Point middle = center + top.center() * (width / body.width);
    const bool both = !tags.deduction.empty() && !tags.mark.empty();
    if (!tags.deduction.empty()) {
        drawTag(canvas, tags.deduction, middle + Point{0, both ? width * 0.04 : 0}, width,
                theme::tableDark.faded(0.86), theme::ivory);
    }
    if (!tags.mark.empty()) {
        drawTag(canvas, tags.mark, middle + Point{0.22, -0.38} * (both ? width : 0), width, theme::ivory,
                theme::ink);
    }
}

Message faceOf(Rank rank, Language language) {
    return language == Language::Chinese ? Message::verbatim(chineseRankNames[rank])
                                         : initialOf(rank, language);
}

Message initialOf(Rank rank, Language language) {
    constexpr PerRank<std::string_view> initials{
        {"司", "军", "师", "旅", "团", "营", "连", "排", "工", "炸", "雷", "旗"}};
    return Message::verbatim(language == Language::Chinese ? initials[rank]
                                                           : std::string_view(&rankSymbols[rank], 1));
}

} // namespace lianqi::junqi
