#pragma once

#include <functional>
#include <initializer_list>
#include <span>
#include <string_view>

#include "game/platform/type.hpp"

namespace lianqi::platform {

struct Gradient {
    Point start;
    Color from;
    Point end;
    Color to;
};

/// Draws smooth shapes into a picture: build a path, then fill or stroke it.
class Pen {
public:
    /// `scale` is the pixels in one unit of the pen, across and down.
    Pen(Picture& picture, Point scale);
    ~Pen();
    Pen(const Pen&) = delete;
    Pen& operator=(const Pen&) = delete;

    Pen& moveTo(Point point);
    Pen& lineTo(Point point);
    Pen& curveTo(Point firstControl, Point secondControl, Point end);
    /// Clockwise, in radians from three o'clock.
    Pen& arc(Point center, double radius, double from, double to);
    Pen& close();

    Pen& line(std::span<const Point> points);
    Pen& line(std::initializer_list<Point> points) { return line(std::span(points.begin(), points.size())); }
    Pen& polygon(std::span<const Point> points) { return line(points).close(); }
    Pen& polygon(std::initializer_list<Point> points) { return line(points).close(); }
    Pen& box(Rect rect, double radius = 0);
    Pen& circle(Point center, double radius);
    Pen& ellipse(Rect rect);

    void fill(Color color);
    void fill(const Gradient& gradient);
    void stroke(Color color, double width);
    void strokeDashed(Color color, double width, double dash, double gap);
    /// Makes the path's inside transparent.
    void erase();

    /// Centres the text's ink on `center`.
    void text(std::string_view text, Point center, const Type& type, Color color);
    /// Fits the picture in `rect`, keeping its shape.
    void picture(const Picture& picture, Rect rect);

    /// Draws only inside the current path.
    void clipped(const std::function<void()>& draw);
    /// Draws about a new origin, at another scale and angle.
    void transformed(Point origin, double scale, double angle, const std::function<void()>& draw);

private:
    struct Cairo;
    std::unique_ptr<Cairo> cairo_;
};

/// Throws Error if the bytes are not a PNG image of a sensible size.
Picture decodePng(std::string_view bytes);

} // namespace lianqi::platform
