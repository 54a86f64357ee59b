// Faces are drawn on a square from -50 to 50.

#include "game/link/mahjong_faces.hpp"

#include <numbers>

namespace lianqi::link {
namespace {

constexpr Color red = rgb(0xc62f2a);
constexpr Color green = rgb(0x187a45);
constexpr Color blue = rgb(0x1d3f8f);
constexpr Color paper = rgb(0xfffaf0);

struct Pip {
    Point at;
    Color color;
    double angle = 0;
};

using Pips = std::vector<Pip>;

/// Every crossing of these columns and rows, with a colour for each row.
Pips lattice(std::initializer_list<double> columns, std::initializer_list<std::pair<double, Color>> rows,
             Pips pips = {}) {
    for (const auto& [y, color] : rows) {
        for (const double x : columns) {
            pips.push_back({{x, y}, color});
        }
    }
    return pips;
}

void paintDots(Pen& pen, int count) {
    const std::array<Pips, 9> layouts{
        Pips{{{0, 0}, red}},
        lattice({0}, {{-25, green}, {25, blue}}),
        Pips{{{-29, -31}, blue}, {{0, 0}, red}, {{29, 31}, green}},
        lattice({-24, 24}, {{-25, blue}, {25, green}}),
        lattice({-29, 29}, {{-31, blue}, {31, blue}}, {{{0, 0}, red}}),
        lattice({-19, 19}, {{-35, green}, {4, red}, {35, red}}),
        lattice({-16, 16}, {{12, red}, {38, red}},
                {{{-30, -38}, green}, {{0, -28}, green}, {{30, -18}, green}}),
        lattice({-16, 16}, {{-39, blue}, {-13, blue}, {13, blue}, {39, blue}}),
        lattice({-32, 0, 32}, {{-33, blue}, {0, red}, {33, green}}),
    };
    constexpr std::array<double, 9> radii{42, 22, 18, 20, 17, 15, 12.5, 12.5, 14.5};
    const double radius = radii[count - 1];
    if (count == 1) {
        pen.circle({}, 47).stroke(green, 5);
    }
    for (const Pip& pip : layouts[count - 1]) {
        pen.circle(pip.at, radius * (count == 1 ? 0.9 : 1)).fill(pip.color);
        pen.circle(pip.at, radius * 0.5).stroke(paper, radius * 0.2);
    }
}

void paintSparrow(Pen& pen) {
    for (const double spread : {-14.0, 0.0, 14.0}) {
        pen.moveTo({6, 12}).curveTo({22, 16}, {32 + spread / 2, 26}, {36 + spread * 0.7, 40 - spread * 0.7});
        pen.stroke(spread == 0 ? red : blue, 6);
    }
    pen.line({{-12, 20}, {-14, 42}, {-24, 44}}).stroke(red, 4);
    pen.transformed({-6, 2}, 1, 0.6, [&] { pen.ellipse({-30, -20, 60, 40}).fill(green); });
    pen.moveTo({-14, -4}).curveTo({-10, 12}, {2, 16}, {14, 14}).stroke(paper, 3);
    pen.polygon({{-34, -34}, {-50, -27}, {-34, -21}}).fill(red);
    pen.circle({-23, -28}, 15).fill(green);
    pen.circle({-27, -31}, 3.5).fill(paper);
}

void paintBamboo(Pen& pen, int count) {
    const std::array<Pips, 8> layouts{
        lattice({0}, {{-25, blue}, {25, green}}),
        lattice({-24, 24}, {{25, green}}, {{{0, -25}, blue}}),
        lattice({-21, 21}, {{-25, blue}, {25, green}}),
        lattice({-30, 30}, {{-25, green}, {25, green}}, {{{0, 0}, red}}),
        lattice({-29, 0, 29}, {{-25, green}, {25, blue}}),
        lattice({-29, 0, 29}, {{0, green}, {34, green}}, {{{0, -34}, red}}),
        lattice({-37, 37}, {{-25, green}, {25, blue}},
                {{{-13, -22}, green, 0.55},
                 {{13, -22}, green, -0.55},
                 {{-13, 22}, blue, -0.55},
                 {{13, 22}, blue, 0.55}}),
        lattice({-29, 29}, {{-34, green}, {0, green}, {34, green}},
                lattice({0}, {{-34, red}, {0, red}, {34, red}})),
    };
    const double half = count == 7 || count == 9 ? 12 : 19;
    for (const Pip& pip : layouts[count - 2]) {
        pen.transformed(pip.at, 1, pip.angle, [&] {
            pen.box({-5.5, -half, 11, 2 * half}, 3).fill(pip.color);
            for (const double joint : {-half, 0.0, half}) {
                pen.line({{-5.5, joint}, {5.5, joint}}).stroke(pip.color, 5);
            }
            pen.line({{0, 4 - half}, {0, half - 4}}).stroke(paper.faded(0.7), 1.6);
        });
    }
}

void paintWord(Pen& pen, std::string_view word, Point center, double size, Color color) {
    pen.text(word, center, {.size = size, .bold = true, .face = platform::Face::Serif}, color);
}

void paintCharacters(Pen& pen, int count) {
    constexpr std::array<std::string_view, 9> numerals{"一", "二", "三", "四", "伍", "六", "七", "八", "九"};
    paintWord(pen, numerals[count - 1], {0, -26}, 56, blue);
    paintWord(pen, "萬", {0, 27}, 52, red);
}

void paintBlossom(Pen& pen) {
    for (int petal = 0; petal < 5; ++petal) {
        pen.circle(Point::atAngle((petal * 0.4 - 0.5) * std::numbers::pi) * 26 + Point{0, 3}, 20)
            .fill(rgb(0xe0568c));
    }
    pen.circle({0, 3}, 12).fill(theme::gold);
}

void paintHonour(Pen& pen, int index) {
    constexpr std::array<std::pair<std::string_view, Color>, 7> words{{{"中", red},
                                                                       {"發", green},
                                                                       {"東", theme::ink},
                                                                       {"南", theme::ink},
                                                                       {"西", theme::ink},
                                                                       {"北", theme::ink},
                                                                       {"春", rgb(0xc46a00)}}};
    if (index < std::ssize(words)) {
        paintWord(pen, words[index].first, {}, 92, words[index].second);
    } else if (index == std::ssize(words)) {
        pen.box({-33, -42, 66, 84}, 6).stroke(blue, 8);
        pen.box({-21, -30, 42, 60}, 2).stroke(blue, 2.5);
    } else {
        paintBlossom(pen);
    }
}

void paintFace(Pen& pen, int kind) {
    const int suit = kind % 4;
    const int count = (kind / 4 + 2 * suit) % 9 + 1;
    if (suit == 0) {
        paintDots(pen, count);
    } else if (suit == 1) {
        paintHonour(pen, kind / 4);
    } else if (suit == 2) {
        paintCharacters(pen, count);
    } else if (count == 1) {
        paintSparrow(pen);
    } else {
        paintBamboo(pen, count);
    }
}

} // namespace

std::array<Face, kindCount> mahjongFaces() {
    std::array<Face, kindCount> faces;
    for (int kind = 0; kind < kindCount; ++kind) {
        faces[kind] = [kind](Pen& pen, double side) {
            pen.transformed({}, side / 100, 0, [&] { paintFace(pen, kind); });
        };
    }
    return faces;
}

} // namespace lianqi::link
