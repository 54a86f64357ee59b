#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "game/platform/color.hpp"
#include "game/platform/geometry.hpp"

namespace lianqi::platform {

/// Pixels as Cairo makes them: premultiplied ARGB, row by row.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;

    Picture(int pixelsAcross, int pixelsDown)
        : width(std::max(pixelsAcross, 1)),
          height(std::max(pixelsDown, 1)),
          pixels(static_cast<std::size_t>(width) * height) {}
    Point size() const { return {1.0 * width, 1.0 * height}; }
};

using Sprite = std::shared_ptr<const Picture>;

/// A part of a sprite, placed in the window. All measures are pixels; corners go clockwise from the top left.
struct Quad {
    /// Null for plain colour, which software GL draws several times faster.
    Sprite sprite;
    Rect source;
    std::array<Point, 4> corners;
    Color tint;
    Rect clip;
    /// Blends neighbouring pixels, which only a sprite that is scaled or turned needs.
    bool smooth = false;
    /// For a gradient: the tint at the last two corners.
    std::optional<Color> farTint;
};

/// One frame, back to front. Making it needs no display.
using Scene = std::vector<Quad>;

} // namespace lianqi::platform
