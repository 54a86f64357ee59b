#include "game/platform/damage.hpp"

#include <doctest/doctest.h>

#include "engine/core/random.hpp"

namespace lianqi::platform {
namespace {

constexpr Point window{200, 150};

/// What decides a pixel: the quads over it, in order.
std::vector<std::tuple<Sprite, double, double>> layersAt(const Scene& scene, Point pixel) {
    std::vector<std::tuple<Sprite, double, double>> layers;
    for (const Quad& quad : scene) {
        const Point size = quad.corners[2] - quad.corners[0];
        if (Rect{quad.corners[0].x, quad.corners[0].y, size.x, size.y}.contains(pixel)) {
            layers.emplace_back(quad.sprite, quad.corners[0].x, quad.tint.alpha);
        }
    }
    return layers;
}

TEST_CASE("every pixel that changes lies in exactly one damaged box, and a still scene has none") {
    Random random(4);
    const auto anyQuad = [&] {
        const Rect box{random.between(-30, 200) + 0.3, random.between(-30, 150) + 0.3, 40, 25};
        return Quad{.sprite = std::make_shared<const Picture>(1, 1),
                    .corners = {{box.corner(),
                                 {box.right(), box.y},
                                 {box.right(), box.bottom()},
                                 {box.x, box.bottom()}}},
                    .clip = {0, 0, window.x, window.y}};
    };
    Scene scene(12);
    std::ranges::generate(scene, anyQuad);
    Damage damage;
    CHECK(damage.update(scene, window) == std::vector{Rect{0, 0, window.x, window.y}});
    for (int frame = 0; frame < 60; ++frame) {
        const Scene before = scene;
        Quad& quad = random.pick(scene);
        if (frame % 3 == 0) {
            quad = anyQuad();
        } else if (frame % 3 == 1) {
            quad.tint.alpha /= 2;
        } else {
            std::swap(quad, random.pick(scene));
        }
        const std::vector<Rect> boxes = damage.update(scene, window);
        for (int sample = 0; sample < 1'500; ++sample) {
            const Point pixel{random.below(200) + 0.5, random.below(150) + 0.5};
            if (layersAt(before, pixel) != layersAt(scene, pixel)) {
                REQUIRE(std::ranges::count_if(boxes, [&](Rect box) { return box.contains(pixel); }) == 1);
            }
        }
        CHECK(damage.update(scene, window).empty());
    }
}

} // namespace
} // namespace lianqi::platform
