#include "game/slide/board_view.hpp"

#include <fmt/format.h>

#include "game/ui/icons.hpp"

namespace lianqi::slide {
namespace {

/// In cells.
constexpr double rim = 0.2;
constexpr double largestCell = 156;

struct Glaze {
    Color light;
    Color dark;
    Color side;
    Color number;
};

constexpr std::array<Glaze, 4> glazes{{{rgb(0xfffdf6), rgb(0xeee2c6), rgb(0xb9a577), rgb(0x3a2c20)},
                                       {rgb(0xdcf7e8), rgb(0xa9e2c6), rgb(0x3f9c7c), rgb(0x14503f)},
                                       {rgb(0xfffaea), rgb(0xffecbb), rgb(0xd9ae52), rgb(0x3a2c20)},
                                       {rgb(0xffe9a8), rgb(0xffc857), rgb(0xc98a1c), rgb(0x3a2c20)}}};
constexpr Glaze faceDown{rgb(0x5cb494), rgb(0x3f9c7c), rgb(0x296551), theme::ivory};

void paintTray(Pen& pen, Shape shape) {
    const Rect floor{rim, rim, 1.0 * shape.width, 1.0 * shape.height};
    const Rect whole = floor.inset(-rim);
    const Rect top{0, 0, whole.width, whole.height - 0.06};
    pen.box(whole, 0.26).fill(rgb(0x4a2716));
    pen.box(top, 0.26).fill({{0, 0}, rgb(0xa5683c), top.size(), rgb(0x7c4526)});
    pen.box(top, 0.26).clipped([&] {
        Random grain(1);
        for (int streak = 0; streak < 14 * whole.height; ++streak) {
            const double y = (streak + grain.fraction()) / 14;
            pen.moveTo({0, y})
                .curveTo({top.width / 3, y - 0.05}, {top.width * 0.6, y + 0.06}, {top.width, y})
                .stroke(rgb(0x3d1e0e).faded(0.05 + 0.12 * grain.fraction()), 0.012);
        }
    });
    pen.box(top.inset(0.012), 0.25).stroke(theme::white.faded(0.14), 0.014);
    pen.box(floor.inset(-0.04), 0.16).fill(rgb(0x24130b));
    pen.box({floor.x - 0.02, floor.y + 0.05, floor.width + 0.04, floor.height - 0.02}, 0.15)
        .fill(rgb(0x382014));
}

/// A tile at home has a line under its number, as well as its colour.
void paintTile(Pen& pen, const Glaze& glaze, bool home) {
    constexpr Rect face{0.025, 0.02, 0.95, 0.885};
    pen.box({face.x, face.y, face.width, 0.96}, 0.13).fill(glaze.side);
    pen.box(face, 0.13).fill({{0, 0}, glaze.light, {0, 1}, glaze.dark});
    pen.box(face.inset(0.07), 0.08).stroke(glaze.side.faded(0.3), 0.012);
    if (home) {
        pen.line({{0.42, 0.735}, {0.58, 0.735}}).stroke(glaze.side, 0.03);
    }
}

} // namespace

BoardView::BoardView(ui::Canvas& canvas, Rect area, Shape shape) : canvas_(canvas), shape_(shape) {
    const double fitted =
        std::min({area.width / (shape.width + 2 * rim), area.height / (shape.height + 2 * rim), largestCell});
    // Whole pixels, so that the gaps between tiles are even.
    cell_ = std::max(1.0, std::floor(fitted * canvas.scale())) / canvas.scale();
    grid_ =
        Rect::around(area.center() + Point{0.01, 0.01}, Point{1.0 * shape.width, 1.0 * shape.height} * cell_);
}

Rect BoardView::tray() const {
    return grid_.inset(-rim * cell_);
}

Point BoardView::centerOf(Point spot) const {
    return grid_.corner() + (spot + Point{0.5, 0.5}) * cell_;
}

Point BoardView::spotOf(int place) const {
    const Cell cell = shape_.cellOf(place);
    return {1.0 * cell.column, 1.0 * cell.row};
}

std::optional<int> BoardView::placeAt(Point point) const {
    const Point spot = (point - grid_.corner()) / cell_;
    if (!Rect{0, 0, 1.0 * shape_.width, 1.0 * shape_.height}.contains(spot)) {
        return std::nullopt;
    }
    return shape_.placeOf({static_cast<int>(spot.y), static_cast<int>(spot.x)});
}

void BoardView::drawTray() const {
    canvas_.glow(tray().moved({0, cell_ * 0.05}), theme::black.faded(0.35), cell_ * 0.26, cell_ * 0.2);
    canvas_.art(fmt::format("slide tray {} {}", shape_.width, shape_.height), tray(),
                [&](Pen& pen) { pen.transformed({}, cell_, 0, [&] { paintTray(pen, shape_); }); });
}

void BoardView::drawTile(std::optional<int> tile, Point spot, Tint tint) const {
    const Glaze& glaze = tile ? glazes[static_cast<int>(tint)] : faceDown;
    const std::string number = tile ? std::to_string(*tile) : "?";
    canvas_.art(
        fmt::format("slide tile {} {}", number, static_cast<int>(tint)),
        Rect::around(centerOf(spot), {cell_, cell_}), [&](Pen& pen) {
            pen.transformed({}, cell_, 0, [&] { paintTile(pen, glaze, tint == Tint::Home); });
            pen.text(number, Point{0.5, 0.46} * cell_, {.size = cell_ * 0.46, .bold = true}, glaze.number);
        });
}

void BoardView::drawAll(const Layout& layout) const {
    drawTray();
    for (int place = 0; place < shape_.cells(); ++place) {
        if (!layout.board && place + 1 < shape_.cells()) {
            drawTile({}, spotOf(place), Tint::Plain);
        } else if (layout.board && place != layout.board->blank()) {
            const int tile = layout.board->at(place);
            drawTile(tile, spotOf(place), tile == place + 1 ? Tint::Home : Tint::Plain);
        }
    }
}

void BoardView::drawArrow(int from, int to) const {
    const Point way = spotOf(to) - spotOf(from);
    ui::drawIcon(canvas_, ui::Icon::Arrow, centerOf(spotOf(to) - way * 0.18), cell_ * 0.42,
                 {.tint = theme::gold, .angle = std::atan2(way.y, way.x)});
}

} // namespace lianqi::slide
