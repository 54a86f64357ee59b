#include "game/ui/motion.hpp"

namespace lianqi::ui {

double lengthOf(std::span<const Point> line) {
    double length = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        length += (line[i] - line[i - 1]).length();
    }
    return length;
}

std::vector<Point> startOf(std::span<const Point> line, double part) {
    std::vector<Point> start{line.front()};
    double left = lengthOf(line) * part;
    for (std::size_t i = 1; i < line.size() && left > 0; ++i) {
        const double leg = (line[i] - line[i - 1]).length();
        start.push_back(left < leg ? lerp(line[i - 1], line[i], left / leg) : line[i]);
        left -= leg;
    }
    return start;
}

} // namespace lianqi::ui
