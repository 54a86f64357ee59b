#pragma once

#include <vector>

#include "game/platform/geometry.hpp"

namespace lianqi::march {

/// The corners of a route that show. A depth-first route can have 100,000 steps, of which most are out of
/// sight, straight on, or too small to see.
class RouteLine {
public:
    explicit RouteLine(Rect sight) : sight_(sight) {}

    void add(Point point);

    /// One for each time that the route comes into sight.
    const std::vector<std::vector<Point>>& stretches() const { return stretches_; }

private:
    Rect sight_;
    std::vector<std::vector<Point>> stretches_;
    bool inSight_ = false;
};

} // namespace lianqi::march
