#include "game/march/route_line.hpp"

#include <utility>

namespace lianqi::march {
namespace {

bool showsAsCorner(Point in, Point out) {
    constexpr double leastLength = 6;
    const bool straightOn = std::abs(in.x * out.y - in.y * out.x) < 1e-6 && in.x * out.x + in.y * out.y >= 0;
    return !straightOn && in.length() >= leastLength;
}

} // namespace

void RouteLine::add(Point point) {
    const bool wasInSight = std::exchange(inSight_, sight_.contains(point));
    if (!inSight_) {
        return;
    }
    std::vector<Point>& stretch = wasInSight ? stretches_.back() : stretches_.emplace_back();
    if (stretch.size() > 1 &&
        !showsAsCorner(stretch.back() - stretch[stretch.size() - 2], point - stretch.back())) {
        stretch.pop_back();
    }
    stretch.push_back(point);
}

} // namespace lianqi::march
