#pragma once

#include <span>
#include <vector>

#include "game/platform/geometry.hpp"

namespace lianqi::ui {

/// Easings take and give the part of a motion that is done, from 0 to 1.
inline double easeOut(double part) {
    return 1 - (1 - part) * (1 - part) * (1 - part);
}
inline double easeInOut(double part) {
    return part * part * (3 - 2 * part);
}
/// Overshoots a little before it settles.
inline double easeBack(double part) {
    const double rest = part - 1;
    return 1 + rest * rest * (2.7 * rest + 1.7);
}
/// A side-to-side offset between -1 and 1 that dies away.
inline double shake(double part) {
    return part >= 1 ? 0 : std::sin(part * 19) * (1 - part);
}

double lengthOf(std::span<const Point> line);

/// The first `part` of a line, by length. Its last point is where a traveller would be.
std::vector<Point> startOf(std::span<const Point> line, double part);

} // namespace lianqi::ui
