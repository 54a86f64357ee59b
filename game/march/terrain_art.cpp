#include "game/march/terrain_art.hpp"

#include <numbers>

#include "engine/core/random.hpp"

namespace lianqi::march {
namespace {

using std::numbers::pi;

constexpr Color red = rgb(0xd9432f);
constexpr Color shadow = theme::black.faded(0.25);

/// One of `count` places round the middle of a cell, a little off its mark.
Point scattered(Random& random, int index, int count, double turn) {
    return Point::atAngle(turn + 2 * pi * index / count) * (0.19 + 0.1 * random.fraction());
}

void paintPebbles(Pen& pen, Random& random, double turn) {
    for (int index = 0, count = random.between(1, 3); index < count; ++index) {
        const double size = 0.04 + 0.04 * random.fraction();
        pen.ellipse(Rect::around(scattered(random, index, count, turn), {1.5 * size, size}))
            .fill(rgb(0xa98f55).faded(0.5));
    }
}

void paintTufts(Pen& pen, Random& random, double turn) {
    for (int index = 0; index < 3; ++index) {
        const Point root = scattered(random, index, 3, turn) + Point{0, 0.07};
        for (const double lean : {-0.09, 0.0, 0.09}) {
            const Point tip = root + Point{lean, std::abs(lean) / 2 - 0.18};
            pen.moveTo(root + Point{lean / 3, 0})
                .curveTo(root + Point{lean / 3, -0.05}, {root.x + lean / 2, tip.y + 0.04}, tip)
                .stroke(rgb(0x3c7a3a).faded(0.85), 0.032);
        }
    }
    if (random.below(3) == 0) {
        pen.circle({0.02, 0}, 0.04).fill(rgb(0xfff6d8));
        pen.circle({0.02, 0}, 0.016).fill(rgb(0xe8a838));
    }
}

void paintWater(Pen& pen, Random& random, double turn, int variant) {
    for (int index = 0; index < 2; ++index) {
        const Point at = scattered(random, index, 3, turn);
        pen.moveTo(at - Point{0.13, 0})
            .curveTo(at + Point{-0.04, -0.09}, at + Point{0.04, 0.09}, at + Point{0.13, 0})
            .stroke(rgb(0x9fd8d0).faded(0.5), 0.028);
    }
    const Point at = scattered(random, 2, 3, turn) * 0.8;
    if (variant % 3 == 0) {
        pen.moveTo(at).arc(at, 0.11, turn, turn + 5.5).close().fill(rgb(0x63a878));
    } else if (variant % 3 == 1) {
        for (const double lean : {-0.05, 0.06}) {
            const Point root = at + Point{lean / 2, 0.13};
            const Point tip = at + Point{lean * 1.4, -0.15 + lean};
            pen.line({root, tip}).stroke(rgb(0x8fbf7a), 0.024);
            pen.line({lerp(root, tip, 0.68), tip}).stroke(rgb(0xc9965c), 0.055);
        }
    }
}

void paintCourses(Pen& pen, double lift) {
    const Color mortar = rgb(0x24282a);
    for (int course = -2; course <= 2; ++course) {
        const double top = (course - 0.5) * 0.32 - lift;
        pen.line({{-1, top}, {1, top}}).stroke(mortar, 0.03);
        for (const double x : {-0.25, 0.25}) {
            const double joint = course % 2 == 0 ? x : x + 0.25;
            pen.line({{joint, top}, {joint, top + 0.32}}).stroke(mortar, 0.03);
        }
    }
}

} // namespace

// Each is darker than the last, since swamp and stone have one hue to most colour-blind eyes.
Color colorOf(Terrain terrain) {
    constexpr std::array colors{rgb(0xe8d8a8), rgb(0x8cc068), rgb(0x3a7f8c), rgb(0x4b4d4c)};
    return colors[static_cast<int>(terrain)];
}

Pen& traceCell(Pen& pen, Grid grid, double size, double lift) {
    const int sides = grid == Grid::Hex ? 6 : 4;
    const double firstAngle = grid == Grid::Hex ? pi / 2 : pi / 4;
    const auto corner = [&](int index) {
        return Point::atAngle(firstAngle + 2 * pi * index / sides) * (size / 2 / std::cos(pi / sides)) -
               Point{0, lift};
    };
    constexpr double rounding = 0.14;
    pen.moveTo(lerp(corner(0), corner(1), rounding));
    for (int index = 1; index <= sides; ++index) {
        const Point in = lerp(corner(index), corner(index - 1), rounding);
        const Point out = lerp(corner(index), corner(index + 1), rounding);
        pen.lineTo(in).curveTo(lerp(in, corner(index), 0.6), lerp(out, corner(index), 0.6), out);
    }
    return pen.close();
}

void paintTerrain(Pen& pen, Grid grid, Terrain terrain, int variant) {
    constexpr double size = 0.965;
    constexpr std::array lifts{0.03, 0.03, -0.03, 0.13};
    const double lift = lifts[static_cast<int>(terrain)];
    const Color color = colorOf(terrain).darker(0.014 * variant);
    for (const double part : {0.0, 0.5}) {
        traceCell(pen, grid, size, std::lerp(-0.04, lift, part)).fill(color.darker(0.42));
    }
    traceCell(pen, grid, size, lift).fill({{0, -0.6}, color.lighter(0.1), {0, 0.5}, color.darker(0.05)});
    Random random(variant);
    const double turn = 2 * pi * random.fraction();
    switch (terrain) {
    case Terrain::Plain:
        return paintPebbles(pen, random, turn);
    case Terrain::Grass:
        return paintTufts(pen, random, turn);
    case Terrain::Swamp:
        return paintWater(pen, random, turn, variant);
    case Terrain::Wall:
        return traceCell(pen, grid, size, lift).clipped([&] { paintCourses(pen, lift); });
    }
}

void paintCamp(Pen& pen) {
    constexpr Point peak{0, -0.38};
    pen.ellipse({-0.44, 0.16, 0.88, 0.18}).fill(shadow);
    pen.polygon({peak, {0.4, 0.25}, {-0.4, 0.25}}).fill(rgb(0x3e7fc1));
    pen.polygon({peak, {0.4, 0.25}, {0, 0.25}}).fill(rgb(0x2d62a0));
    pen.polygon({{0, -0.1}, {0.14, 0.25}, {-0.14, 0.25}}).fill(theme::ink);
    pen.polygon({peak, {0.4, 0.25}, {-0.4, 0.25}}).stroke(theme::ink, 0.035);
}

void paintFlag(Pen& pen) {
    const auto cloth = [&]() -> Pen& {
        return pen.moveTo({-0.16, -0.52})
            .curveTo({0.04, -0.64}, {0.2, -0.4}, {0.44, -0.5})
            .lineTo({0.33, -0.31})
            .lineTo({0.44, -0.12})
            .curveTo({0.2, -0.02}, {0.04, -0.26}, {-0.16, -0.14})
            .close();
    };
    pen.ellipse({-0.38, 0.16, 0.5, 0.17}).fill(shadow);
    cloth().fill({{-0.16, 0}, red.darker(0.1), {0.44, 0}, red.lighter(0.15)});
    cloth().stroke(red.darker(0.5), 0.03);
    pen.line({{-0.16, 0.24}, {-0.16, -0.56}}).stroke(rgb(0x4a2c18), 0.065);
    pen.circle({-0.16, -0.6}, 0.06).fill(theme::gold);
}

void paintMarcher(Pen& pen) {
    pen.circle({0, 0.07}, 0.32).fill(shadow);
    pen.circle({0, 0.03}, 0.3).fill(red.darker(0.45));
    pen.circle({0, -0.03}, 0.3).fill({{0, -0.3}, red.lighter(0.2), {0, 0.3}, red});
    pen.circle({0, -0.03}, 0.235).stroke(theme::ivory, 0.028);
    std::array<Point, 10> star;
    for (int index = 0; index < std::ssize(star); ++index) {
        star[index] =
            Point::atAngle(pi * (index / 5.0 - 0.5)) * (index % 2 == 0 ? 0.17 : 0.072) - Point{0, 0.03};
    }
    pen.polygon(star).fill(theme::ivory);
}

} // namespace lianqi::march
