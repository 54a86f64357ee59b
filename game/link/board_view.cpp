#include "game/link/board_view.hpp"

#include <numbers>

#include <fmt/format.h>

#include "game/ui/icons.hpp"
#include "game/ui/motion.hpp"

namespace lianqi::link {
namespace {

/// In cells.
constexpr double margin = 0.5;
constexpr double ringDistance = 0.32;

// Pieces are painted on a square of side 1.
constexpr Rect body{0.03, 0.02, 0.94, 0.96};
constexpr Rect top{0.03, 0.02, 0.94, 0.875};
constexpr double corner = 0.14;

void paintWall(Pen& pen) {
    const Color mortar = rgb(0x35474a);
    pen.box(body, corner).fill(rgb(0x293b3e));
    pen.box(top, corner).fill({{0, 0}, rgb(0x5a6c6e), {0, 1}, rgb(0x495b5e)});
    pen.box(top, corner).clipped([&] {
        for (int course = 0; course < 3; ++course) {
            const double y = top.y + top.height * course / 3;
            if (course > 0) {
                pen.line({{0, y}, {1, y}}).stroke(mortar, 0.03);
            }
            for (const double x : course == 1 ? std::vector{0.27, 0.73} : std::vector{0.5}) {
                pen.line({{x, y}, {x, y + top.height / 3}}).stroke(mortar, 0.03);
            }
        }
    });
}

void paintBlank(Pen& pen, BoardView::Tint tint, bool undealt) {
    constexpr std::array<std::array<Color, 3>, 3> palettes{{{rgb(0xfffdf6), rgb(0xf0e6cf), rgb(0x3f9c7c)},
                                                            {rgb(0xfff4cf), rgb(0xffe19a), rgb(0xd99a26)},
                                                            {rgb(0xd4f8e6), rgb(0x9be6c4), rgb(0x2b7f62)}}};
    const auto& [light, dark, side] = palettes[static_cast<int>(tint)];
    pen.box(body, corner).fill(undealt ? side.darker(0.35) : side);
    pen.box(top, corner).fill({{0, 0}, undealt ? side.lighter(0.15) : light, {0, 1}, undealt ? side : dark});
}

} // namespace

Point BoardView::extentOf(int width, int height) {
    return {width + 2 * margin, height + 2 * margin};
}

Rect BoardView::fit(Rect area, int width, int height, double largestCell) {
    const Point extent = extentOf(width, height);
    return Rect::around(area.center(),
                        extent * std::min({area.width / extent.x, area.height / extent.y, largestCell}));
}

BoardView::BoardView(ui::Canvas& canvas, const TileTheme& theme, Rect place, int width, int height)
    : canvas_(canvas), theme_(theme), width_(width), height_(height) {
    // Whole pixels, so that the gaps between tiles are even.
    const double pixels = place.width / extentOf(width, height).x * canvas.scale();
    cell_ = (pixels < 6 ? pixels : std::floor(pixels + 0.01)) / canvas.scale();
    grid_ = Rect::around(place.center(), Point{1.0 * width, 1.0 * height} * cell_);
    grid_.x = (std::round(grid_.x * canvas.scale()) + 0.1) / canvas.scale();
    grid_.y = (std::round(grid_.y * canvas.scale()) + 0.1) / canvas.scale();
}

Point BoardView::centerOf(Point spot) const {
    const auto inward = [](double at, int count) {
        return std::clamp(at + 0.5, -ringDistance, count + ringDistance);
    };
    return grid_.corner() + Point{inward(spot.x, width_), inward(spot.y, height_)} * cell_;
}

Cell BoardView::cellAt(Point point) const {
    const Point spot = (point - grid_.corner()) / cell_;
    return {static_cast<int>(std::floor(spot.y)), static_cast<int>(std::floor(spot.x))};
}

Sprite BoardView::bake(char symbol, Tint tint) const {
    const std::string key = fmt::format("tile {} {} {}", theme_.name, symbol, static_cast<int>(tint));
    return canvas_.bakeInTime(key, {cell_, cell_}, [&](Pen& pen) {
        pen.transformed({}, cell_, 0, [&] {
            if (symbol == wallSymbol) {
                paintWall(pen);
            } else {
                paintBlank(pen, tint, symbol == undealtSymbol);
            }
        });
        const Point middle = top.center() * cell_;
        if (symbol == undealtSymbol) {
            pen.text("?", middle, {.size = cell_ * 0.55, .bold = true}, theme::ivory);
        } else if (symbol != wallSymbol) {
            pen.transformed(middle, 1, 0, [&] { theme_.faces[kindOf(symbol)](pen, cell_ * 0.73); });
        }
    });
}

void BoardView::drawPiece(char symbol, Point spot, Tint tint, const ui::Effect& effect) {
    const auto [entry, isNew] = sprites_.try_emplace({symbol, tint});
    if (isNew) {
        entry->second = bake(symbol, tint);
    }
    const Sprite& sprite = entry->second;
    if (!sprite) {
        return;
    }
    const Point center = grid_.corner() + (spot + Point{0.5, 0.5}) * cell_;
    if (tint == Tint::Chosen) {
        canvas_.glow(Rect::around(center, {cell_ * 0.9, cell_ * 0.9}),
                     theme::gold.faded(0.85 * effect.tint.alpha), cell_ * corner, cell_ * 0.26);
    }
    canvas_.draw(sprite, center, effect);
}

void BoardView::drawGround(const Rows& rows) {
    const double size = std::max(3.0, cell_ * 0.09);
    const Sprite dot = canvas_.bake("dot", {size, size}, [&](Pen& pen) {
        pen.circle({size / 2, size / 2}, size * 0.38).fill(theme::white);
    });
    for (int row = 0; row < height_; ++row) {
        for (int column = 0; column < width_; ++column) {
            if (rows[row][column] == wallSymbol) {
                drawPiece(wallSymbol, spotOf({row, column}));
            } else if (rows[row][column] == emptySymbol) {
                canvas_.draw(dot, centerOf(spotOf({row, column})), {theme::white.faded(0.1)});
            }
        }
    }
}

void BoardView::drawAll(const Rows& rows) {
    drawGround(rows);
    for (int row = 0; row < height_; ++row) {
        for (int column = 0; column < width_; ++column) {
            if (isTile(rows[row][column])) {
                drawPiece(rows[row][column], spotOf({row, column}));
            }
        }
    }
}

void BoardView::drawLine(std::span<const Cell> cells, double part, Color color) const {
    std::vector<Point> points(cells.size());
    std::ranges::transform(cells, points.begin(), [&](Cell each) { return centerOf(spotOf(each)); });
    const auto trim = [&](Point& end, Point next) {
        end = lerp(end, next, cell_ * 0.4 / (next - end).length());
    };
    trim(points.front(), points[1]);
    trim(points.back(), points[points.size() - 2]);
    canvas_.beam(ui::startOf(points, part), std::clamp(cell_ * 0.1, 2.5, 7.0), color);
}

void BoardView::frame(Cell cell, Color color) const {
    canvas_.outline(rectOf(cell).inset(-1), color, cell_ * 0.17, std::clamp(cell_ * 0.07, 2.0, 4.0));
}

void drawStill(App& app, Rect area, const Setup& setup, const Rows& rows) {
    const int width = static_cast<int>(rows.front().size());
    const int height = static_cast<int>(rows.size());
    BoardView(app.ui().canvas, app.shared<Themes>().suiting(setup), BoardView::fit(area, width, height, 72),
              width, height)
        .drawAll(rows);
}

void drawGravitySign(ui::Canvas& canvas, Rect rect, Gravity gravity) {
    if (gravity == Gravity::None) {
        return;
    }
    const Rect plate = rect.cutLeft(rect.height, 10);
    canvas.fill(plate, theme::well, theme::radius);
    const auto arrows = [&](Pull pull, double angle) {
        const bool paired = pull == Pull::Inward || pull == Pull::Outward;
        const auto arrow = [&](double offset, bool forward) {
            ui::drawIcon(canvas, ui::Icon::Arrow,
                         plate.center() + Point::atAngle(angle) * (offset * plate.width),
                         plate.width * (paired ? 0.4 : 0.66),
                         {.tint = theme::mint, .angle = angle + (forward ? 0 : std::numbers::pi)});
        };
        if (paired) {
            arrow(-0.25, pull == Pull::Inward);
            arrow(0.25, pull == Pull::Outward);
        } else if (pull != Pull::None) {
            arrow(0, pull == Pull::Forward);
        }
    };
    arrows(pullsOf(gravity).horizontal, 0);
    arrows(pullsOf(gravity).vertical, std::numbers::pi / 2);
    canvas.text(gravityLabel(gravity), rect, {.size = 15, .color = theme::mint, .lines = 2});
}

} // namespace lianqi::link
