// Boxes and lines of any size come from small round sprites: a box stretches the middle of one between its
// corners, and a line drags its cross-section along. So nothing is baked while a shape moves or grows.

#include <fmt/format.h>

#include "game/ui/canvas.hpp"

namespace lianqi::ui {
namespace {

double coverage(double depthInside) {
    return std::clamp(depthInside + 0.5, 0.0, 1.0);
}

double falloff(double part) {
    const double rest = std::clamp(1 - part, 0.0, 1.0);
    return rest * rest;
}

double fittingRadius(double radius, Rect pixels) {
    return std::max(0.0, std::min(std::round(radius), std::floor(std::min(pixels.width, pixels.height) / 2)));
}

Point unitFrom(Point from, Point to) {
    return (to - from) / (to - from).length();
}

} // namespace

/// A white disc whose middle two rows and columns are alike, so that they can be stretched.
Sprite Canvas::roundShape(const std::string& key, double reach,
                          const std::function<double(double)>& opacityAt) {
    return sprites_.get(key, [&] {
        const int corner = static_cast<int>(std::ceil(reach));
        platform::Picture picture(2 * corner + 2, 2 * corner + 2);
        const auto offset = [&](int pixel) {
            return std::max(0.0, std::abs(pixel + 0.5 - (corner + 1)) - 1);
        };
        for (int y = 0; y < picture.height; ++y) {
            for (int x = 0; x < picture.width; ++x) {
                const auto level = static_cast<std::uint32_t>(
                    std::lround(255 * opacityAt(std::hypot(offset(x), offset(y)))));
                picture.pixels[y * picture.width + x] = level * 0x01010101U;
            }
        }
        return picture;
    });
}

void Canvas::sliced(const Sprite& sprite, Rect pixels, Color tint, bool hollow) {
    const double corner = sprite->size().x / 2 - 1;
    const std::array<double, 3> from{0, corner + 1, corner + 2};
    const std::array<double, 3> extent{corner, 0, corner};
    const std::array<double, 4> xs{pixels.x, pixels.x + corner, pixels.right() - corner, pixels.right()};
    const std::array<double, 4> ys{pixels.y, pixels.y + corner, pixels.bottom() - corner, pixels.bottom()};
    const auto source = [&](int row, int column) {
        return Rect{from[column], from[row], extent[column], extent[row]};
    };
    const auto slice = [&](int row, int column) {
        return Rect{xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]};
    };
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            if (row != 1 || column != 1) {
                add(sprite, source(row, column), slice(row, column), tint);
            }
        }
    }
    if (!hollow) {
        // Plain colour is quicker, but takes a draw call of its own.
        constexpr double worthItsOwnCall = 4000;
        const Rect middle = slice(1, 1);
        add(middle.width * middle.height > worthItsOwnCall ? nullptr : sprite, source(1, 1), middle, tint);
    }
}

void Canvas::fill(Rect rect, Color color, double radius) {
    const Rect pixels = toPixels(rect);
    const double round = fittingRadius(radius * scale_, pixels);
    sliced(roundShape(fmt::format("fill {}", round), round,
                      [&](double distance) { return distance == 0 ? 1 : coverage(round - distance); }),
           pixels, color, false);
}

void Canvas::outline(Rect rect, Color color, double radius, double width) {
    const Rect pixels = toPixels(rect);
    const double thickness = std::max(1.0, std::round(width * scale_));
    const double round = fittingRadius(std::max(radius * scale_, thickness), pixels);
    const auto ring = [&](double distance) {
        return coverage(round - distance) - coverage(round - thickness - distance);
    };
    sliced(roundShape(fmt::format("outline {} {}", round, thickness), round, ring), pixels, color, true);
}

void Canvas::glow(Rect rect, Color color, double radius, double spread) {
    const double round = fittingRadius(radius * scale_, toPixels(rect));
    const double reach = std::max(1.0, std::round(spread * scale_));
    const auto light = [&](double distance) { return falloff((distance - round) / reach); };
    sliced(roundShape(fmt::format("glow {} {}", round, reach), round + reach, light),
           toPixels(rect).inset(-reach), color, false);
}

void Canvas::disc(Point center, double radius, Color color) {
    const double side = 2 * radius + 2 / scale_;
    art("disc", Rect::around(center, {side, side}),
        [&](Pen& pen) {
            pen.circle({side / 2, side / 2}, radius).fill(theme::white);
        },
        {color});
}

void Canvas::line(std::span<const Point> points, double width, Color color) {
    const double half = std::max(0.5, std::round(width * scale_ * 2) / 4);
    ribbon(roundShape(fmt::format("line {}", half), half + 1,
                      [&](double distance) { return coverage(half - distance); }),
           points, color);
}

void Canvas::beam(std::span<const Point> points, double width, Color color) {
    const double reach = std::max(1.0, std::round(width * scale_ * 2));
    ribbon(roundShape(fmt::format("halo {}", reach), reach,
                      [&](double distance) { return falloff(distance / reach); }),
           points, color.faded(0.9));
    line(points, width, color);
    line(points, width / 3, color.lighter(0.85));
}

void Canvas::ribbon(const Sprite& sprite, std::span<const Point> points, Color tint) {
    std::vector<Point> path;
    for (const Point point : points) {
        if (path.empty() || (point * scale_ - path.back()).length() > 0.5) {
            path.push_back(point * scale_);
        }
    }
    if (path.size() < 2) {
        return;
    }
    const double side = sprite->size().x;
    const double half = side / 2 - 1;
    const auto sideways = [&](std::size_t index) {
        const Point in = index > 0 ? unitFrom(path[index - 1], path[index]) : unitFrom(path[0], path[1]);
        const Point out = index + 1 < path.size() ? unitFrom(path[index], path[index + 1]) : in;
        const Point mitre = (in + out) * (half / std::max(1 + in.x * out.x + in.y * out.y, 0.3));
        return Point{-mitre.y, mitre.x};
    };
    // Each half is drawn by itself, which leaves out the sprite's doubled middle rows.
    const auto band = [&](double left, double width, Point from, Point fromSide, Point to, Point toSide) {
        addQuad(sprite, {left, 0, width, half}, {from - fromSide, to - toSide, to, from}, tint);
        addQuad(sprite, {left, half + 2, width, half}, {from, to, to + toSide, from + fromSide}, tint);
    };
    const std::size_t last = path.size() - 1;
    band(0, half, path[0] - unitFrom(path[0], path[1]) * half, sideways(0), path[0], sideways(0));
    for (std::size_t i = 0; i < last; ++i) {
        band(half + 1, 0, path[i], sideways(i), path[i + 1], sideways(i + 1));
    }
    band(half + 2, half, path[last], sideways(last), path[last] + unitFrom(path[last - 1], path[last]) * half,
         sideways(last));
}

} // namespace lianqi::ui
