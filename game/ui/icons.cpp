#include "game/ui/icons.hpp"

#include <map>
#include <numbers>

namespace lianqi::ui {
namespace {

constexpr double pi = std::numbers::pi;
constexpr double grid = 24;
constexpr Point middle{12, 12};

using Line = std::vector<Point>;

Line arcOf(Point center, double radius, double fromDegrees, double toDegrees) {
    constexpr int steps = 24;
    Line points;
    for (int step = 0; step <= steps; ++step) {
        points.push_back(center +
                         Point::atAngle(std::lerp(fromDegrees, toDegrees, 1.0 * step / steps) * pi / 180) *
                             radius);
    }
    return points;
}

Line dot(Point center) {
    return arcOf(center, 0.3, 0, 360);
}

Line star() {
    Line points;
    for (int tip = 0; tip <= 10; ++tip) {
        points.push_back(Point{12, 12.8} + Point::atAngle(pi * tip / 5 - pi / 2) * (tip % 2 == 0 ? 10.5 : 5));
    }
    return points;
}

Line gear() {
    Line points;
    for (int step = 0; step <= 32; ++step) {
        points.push_back(middle + Point::atAngle(pi * (step - 0.5) / 16) * (step % 4 < 2 ? 9.5 : 7));
    }
    return points;
}

/// On a grid of 24 by 24.
struct Drawing {
    std::vector<Line> lines;
    std::vector<Line> solids;
};

const Drawing& drawingOf(Icon icon) {
    static const Line horn{{3, 10}, {6, 10}, {11, 5.5}, {11, 18.5}, {6, 14}, {3, 14}, {3, 10}};
    static const std::map<Icon, Drawing> drawings{
        {Icon::None, {}},
        {Icon::Back, {{{{15, 5}, {8, 12}, {15, 19}}}}},
        {Icon::Forward, {{{{9, 5}, {16, 12}, {9, 19}}}}},
        {Icon::Up, {{{{5, 15}, {12, 8}, {19, 15}}}}},
        {Icon::Down, {{{{5, 9}, {12, 16}, {19, 9}}}}},
        {Icon::Arrow, {{{{4, 12}, {20, 12}}, {{13, 5}, {20, 12}, {13, 19}}}}},
        {Icon::Close, {{{{6, 6}, {18, 18}}, {{18, 6}, {6, 18}}}}},
        {Icon::Check, {{{{5, 13}, {10, 18}, {19, 7}}}}},
        {Icon::Plus, {{{{5, 12}, {19, 12}}, {{12, 5}, {12, 19}}}}},
        {Icon::Minus, {{Line{{5, 12}, {19, 12}}}}},
        {Icon::Star, {{}, {star()}}},
        {Icon::Sound, {{arcOf({11, 12}, 5.5, -40, 40), arcOf({11, 12}, 10, -45, 45)}, {horn}}},
        {Icon::Muted, {{{{16, 9}, {22, 15}}, {{22, 9}, {16, 15}}}, {horn}}},
        {Icon::Settings, {{gear(), arcOf(middle, 2.8, 0, 360)}}},
        {Icon::Help, {{arcOf({12, 8}, 4.5, 190, 450), {{12, 12.5}, {12, 15}}, dot({12, 20})}}},
        {Icon::Warning, {{{{12, 3}, {22, 20}, {2, 20}, {12, 3}}, {{12, 9.5}, {12, 13}}, dot({12, 16.7})}}},
        {Icon::Play, {{}, {{{8, 5}, {19, 12}, {8, 19}}}}},
        {Icon::Pause, {{}, {{{7, 6}, {9, 6}, {9, 18}, {7, 18}}, {{15, 6}, {17, 6}, {17, 18}, {15, 18}}}}},
        {Icon::First, {{{{6, 5}, {6, 19}}, {{18, 5}, {11, 12}, {18, 19}}}}},
        {Icon::Last, {{{{18, 5}, {18, 19}}, {{6, 5}, {13, 12}, {6, 19}}}}},
        {Icon::Undo,
         {{{{9, 4}, {4, 9}, {9, 14}},
           {{4, 9}, {14, 9}},
           arcOf({14, 14.5}, 5.5, -90, 90),
           {{14, 20}, {10, 20}}}}},
        {Icon::Redo,
         {{{{15, 4}, {20, 9}, {15, 14}},
           {{20, 9}, {10, 9}},
           arcOf({10, 14.5}, 5.5, 90, 270),
           {{10, 20}, {14, 20}}}}},
        {Icon::Trash,
         {{{{4, 7}, {20, 7}}, {{9, 7}, {9, 3.5}, {15, 3.5}, {15, 7}}, {{6, 7}, {7, 21}, {17, 21}, {18, 7}}}}},
        {Icon::Pencil,
         {{{{4, 20}, {5, 15}, {16, 4}, {20, 8}, {9, 19}, {4, 20}}, {{13.5, 6.5}, {17.5, 10.5}}}}},
        {Icon::Folder, {{{{3, 5}, {9, 5}, {11.5, 8}, {21, 8}, {21, 19}, {3, 19}, {3, 5}}}}},
        {Icon::File, {{{{6, 3}, {14, 3}, {19, 8}, {19, 21}, {6, 21}, {6, 3}}, {{14, 3}, {14, 8}, {19, 8}}}}},
        {Icon::Copy, {{{{9, 9}, {20, 9}, {20, 20}, {9, 20}, {9, 9}}, {{4, 15}, {4, 4}, {15, 4}}}}},
        {Icon::Brush,
         {{Line{{20, 4}, {12, 12}}}, {{{9, 13}, {11, 15}, {10, 19}, {4, 20}, {6, 18}, {6, 14.5}}}}},
        {Icon::Rectangle, {{{{4, 6}, {20, 6}, {20, 18}, {4, 18}, {4, 6}}}}},
        {Icon::Bucket,
         {{{{8, 3}, {17, 12}, {10, 19}, {3, 12}, {10, 5}}},
          {{{4, 12.5}, {16, 12.5}, {10, 18.5}}, {{20.5, 16}, {21.5, 19}, {19.5, 19}}}}},
        {Icon::Picker,
         {{{{13, 7}, {5, 15}, {4, 20}, {9, 19}, {17, 11}}, {{11.5, 5.5}, {18.5, 12.5}}},
          {{{15, 7}, {18, 4}, {20, 6}, {17, 9}}}}},
        {Icon::More,
         {{arcOf({5, 12}, 0.9, 0, 360), arcOf(middle, 0.9, 0, 360), arcOf({19, 12}, 0.9, 0, 360)}}},
        {Icon::Fit,
         {{{{4, 9}, {4, 4}, {9, 4}},
           {{15, 4}, {20, 4}, {20, 9}},
           {{20, 15}, {20, 20}, {15, 20}},
           {{9, 20}, {4, 20}, {4, 15}}}}},
    };
    return drawings.at(icon);
}

} // namespace

void drawIcon(Canvas& canvas, Icon icon, Point center, double size, const Effect& effect) {
    const auto paint = [&](Pen& pen) {
        pen.transformed({}, size / grid, 0, [&] {
            for (const Line& line : drawingOf(icon).lines) {
                pen.line(line).stroke(theme::white, 2.1);
            }
            for (const Line& solid : drawingOf(icon).solids) {
                pen.polygon(solid).fill(theme::white);
                pen.polygon(solid).stroke(theme::white, 2);
            }
        });
    };
    canvas.art("icon " + std::to_string(static_cast<int>(icon)), Rect::around(center, {size, size}), paint,
               effect);
}

void drawStars(Canvas& canvas, Point center, double size, int earned) {
    for (int place = 0; place < 3; ++place) {
        drawIcon(canvas, Icon::Star, center + Point{(place - 1) * size * 1.1, 0}, size,
                 {place < earned ? theme::gold : theme::panelLit});
    }
}

void paintEmblem(Pen& pen, double side) {
    pen.transformed({}, side / 64, 0, [&] {
        pen.box({1, 1, 62, 62}, 14).fill({{32, 0}, rgb(0x2f7a6c), {32, 64}, rgb(0x174240)});
        pen.line({{20, 34}, {20, 20}, {34, 20}}).stroke(theme::gold, 4.5);
        for (const auto& [corner, mark] : {std::pair(Point{9, 31}, "连"), std::pair(Point{33, 8}, "棋")}) {
            pen.box({corner.x, corner.y + 2.5, 22, 22}, 5).fill(theme::mint.darker(0.2));
            pen.box({corner.x, corner.y, 22, 22}, 5).fill(theme::ivory);
            pen.text(mark, corner + Point{11, 11}, {.size = 16, .bold = true}, rgb(0xc2412b));
        }
    });
}

} // namespace lianqi::ui
