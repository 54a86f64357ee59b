#include "game/platform/damage.hpp"

#include <bit>

#include "engine/core/random.hpp"

namespace lianqi::platform {
namespace {

constexpr int patchSide = 32;

std::uint64_t digestOf(const Quad& quad) {
    std::uint64_t digest = std::hash<Sprite>()(quad.sprite) + static_cast<std::uint64_t>(quad.smooth);
    const auto mix = [&](std::initializer_list<double> values) {
        for (const double value : values) {
            digest = scrambled(digest) ^ std::bit_cast<std::uint64_t>(value);
        }
    };
    for (const Rect& rect : {quad.source, quad.clip}) {
        mix({rect.x, rect.y, rect.width, rect.height});
    }
    for (const Point corner : quad.corners) {
        mix({corner.x, corner.y});
    }
    for (const Color tint : {quad.tint, quad.farTint.value_or(quad.tint)}) {
        mix({tint.red, tint.green, tint.blue, tint.alpha});
    }
    return digest;
}

int patchesFor(double pixels) {
    return static_cast<int>(std::ceil(pixels / patchSide));
}

/// Lengthens the box above, if there is one of the same width, so that there are few boxes.
void addRun(std::vector<Rect>& boxes, Rect run) {
    const auto above = std::ranges::find_if(
        boxes, [&](Rect box) { return box.bottom() == run.y && box.x == run.x && box.width == run.width; });
    if (above == boxes.end()) {
        boxes.push_back(run);
    } else {
        above->height += run.height;
    }
}

} // namespace

Rect boundsOf(const Quad& quad) {
    const auto [left, right] =
        std::minmax({quad.corners[0].x, quad.corners[1].x, quad.corners[2].x, quad.corners[3].x});
    const auto [top, bottom] =
        std::minmax({quad.corners[0].y, quad.corners[1].y, quad.corners[2].y, quad.corners[3].y});
    return Rect{left, top, right - left, bottom - top}.overlap(quad.clip);
}

std::vector<Rect> Damage::update(const Scene& scene, Point windowSize) {
    const Rect window{0, 0, windowSize.x, windowSize.y};
    const int columns = patchesFor(windowSize.x);
    const int rows = patchesFor(windowSize.y);
    std::vector<std::uint64_t> digests(static_cast<std::size_t>(columns) * rows);
    for (const Quad& quad : scene) {
        const Rect bounds = boundsOf(quad).overlap(window);
        if (bounds.empty()) {
            continue;
        }
        const std::uint64_t digest = digestOf(quad);
        for (int row = static_cast<int>(bounds.y) / patchSide; row < patchesFor(bounds.bottom()); ++row) {
            for (int column = static_cast<int>(bounds.x) / patchSide; column < patchesFor(bounds.right());
                 ++column) {
                digests[row * columns + column] = scrambled(digests[row * columns + column]) ^ digest;
            }
        }
    }

    std::vector<Rect> boxes;
    const auto changed = [&](int row, int column) {
        return size_ != windowSize || digests[row * columns + column] != digests_[row * columns + column];
    };
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const int first = column;
            while (column < columns && changed(row, column)) {
                ++column;
            }
            if (column > first) {
                addRun(boxes, Rect{1.0 * first * patchSide, 1.0 * row * patchSide,
                                   1.0 * (column - first) * patchSide, patchSide}
                                  .overlap(window));
            }
        }
    }
    last_ = scene;
    size_ = windowSize;
    digests_ = std::move(digests);
    return boxes;
}

} // namespace lianqi::platform
