#pragma once

#include "game/platform/scene.hpp"

namespace lianqi::platform {

/// Finds where a frame differs from the one before, since software rendering pays for every pixel drawn.
class Damage {
public:
    /// Boxes of whole pixels that do not overlap. Outside them, `scene` looks as the last one did.
    std::vector<Rect> update(const Scene& scene, Point windowSize);

private:
    /// Keeps its sprites alive, so that no new one can have the address of an old one.
    Scene last_;
    Point size_;
    /// For each patch of the window, a digest of the quads that touch it, in order.
    std::vector<std::uint64_t> digests_;
};

/// The part of the window that a quad can touch.
Rect boundsOf(const Quad& quad);

} // namespace lianqi::platform
