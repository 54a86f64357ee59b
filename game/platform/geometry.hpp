#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace lianqi {

/// A place or a size.
struct Point {
    double x = 0;
    double y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
    Point operator/(double divisor) const { return {x / divisor, y / divisor}; }
    bool operator==(const Point&) const = default;

    double length() const { return std::hypot(x, y); }
    static Point atAngle(double radians) { return {std::cos(radians), std::sin(radians)}; }
};

inline Point lerp(Point from, Point to, double part) {
    return from + (to - from) * part;
}

struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    static Rect around(Point center, Point size) {
        return {center.x - size.x / 2, center.y - size.y / 2, size.x, size.y};
    }
    bool operator==(const Rect&) const = default;

    double right() const { return x + width; }
    double bottom() const { return y + height; }
    Point corner() const { return {x, y}; }
    Point size() const { return {width, height}; }
    Point center() const { return {x + width / 2, y + height / 2}; }
    /// Clockwise from the top left.
    std::array<Point, 4> corners() const {
        return {{{x, y}, {right(), y}, {right(), bottom()}, {x, bottom()}}};
    }
    bool empty() const { return width <= 0 || height <= 0; }
    bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    Rect inset(double across, double down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    Rect inset(double margin) const { return inset(margin, margin); }
    Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    Rect overlap(const Rect& other) const {
        const double left = std::max(x, other.x);
        const double top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
    }

    /// One of `count` equal columns.
    Rect column(int index, int count, double gap = 0) const {
        const double pitch = (width + gap) / count;
        return {x + index * pitch, y, pitch - gap, height};
    }

    /// Layout by cutting: each takes a strip off one side and returns it, then drops `gap` more.
    Rect cutTop(double strip, double gap = 0) {
        const Rect piece{x, y, width, strip};
        y += strip + gap;
        height -= strip + gap;
        return piece;
    }
    Rect cutBottom(double strip, double gap = 0) {
        const Rect piece{x, bottom() - strip, width, strip};
        height -= strip + gap;
        return piece;
    }
    Rect cutLeft(double strip, double gap = 0) {
        const Rect piece{x, y, strip, height};
        x += strip + gap;
        width -= strip + gap;
        return piece;
    }
    Rect cutRight(double strip, double gap = 0) {
        const Rect piece{right() - strip, y, strip, height};
        width -= strip + gap;
        return piece;
    }
};

} // namespace lianqi
