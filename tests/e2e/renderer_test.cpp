#include <doctest/doctest.h>

#include "game/platform/window.hpp"
#include "tests/e2e/real_window.hpp"

namespace lianqi::test {
namespace {

using platform::Picture;
using platform::Quad;
using platform::Scene;

constexpr Rect window{0, 0, 1280, 800};

/// Blends the quads over one pixel, one after another.
Color slowColorAt(const Scene& scene, Point pixel) {
    Color color;
    for (const Quad& quad : scene) {
        const Point inside = pixel - quad.corners[0];
        if (!quad.clip.contains(pixel) || !quad.source.contains(inside)) {
            continue;
        }
        const std::uint32_t texel =
            quad.sprite ? quad.sprite->pixels[std::lround(inside.y * quad.sprite->width + inside.x)] : ~0U;
        const Color paint = rgb(texel);
        const double cover = quad.tint.alpha * (texel >> 24U) / 255;
        color = color.mixed(
            {paint.red * quad.tint.red, paint.green * quad.tint.green, paint.blue * quad.tint.blue}, cover);
    }
    return color;
}

/// Plain or with a sprite, small enough for a shared texture or not, clear or opaque, and often cut off.
Quad anyQuad(Random& random) {
    const auto box = [&](int most) {
        return Rect{1.0 * random.between(-100, 1200), 1.0 * random.between(-100, 750),
                    1.0 * random.between(1, most), 1.0 * random.between(1, most)};
    };
    const Rect place = box(random.pick(std::array{150, 600}));
    Quad quad{.source = {0, 0, place.width, place.height},
              .corners = place.corners(),
              .tint = {random.fraction(), random.fraction(), 1, random.pick(std::array{0.4, 1.0})},
              .clip = random.below(3) == 0 ? box(900).overlap(window) : window};
    if (random.below(3) > 0) {
        Picture picture(static_cast<int>(place.width), static_cast<int>(place.height));
        std::ranges::generate(picture.pixels, [&] {
            return random.below(4) == 0 ? 0 : static_cast<std::uint32_t>(random.next()) | 0xff000000U;
        });
        quad.sprite = std::make_shared<const Picture>(std::move(picture));
    }
    return quad;
}

TEST_CASE("the window shows each scene as plain blending would, though it redraws only what changed") {
    const Display& display = ownDisplay();
    platform::Window real(window.size());
    Random random(9);
    Scene scene{{.source = window, .corners = window.corners(), .tint = theme::tableDark, .clip = window}};
    std::generate_n(std::back_inserter(scene), 30, [&] { return anyQuad(random); });
    for (int frame = 0; frame < 40; ++frame) {
        for (int change = 0; change < 4; ++change) {
            scene[random.between(1, 30)] = anyQuad(random);
        }
        // It opens the window anew, at the same size.
        real.setFullScreen(frame >= 25 && frame < 35);
        real.present(scene);
        std::vector<Point> pixels(200);
        std::ranges::generate(pixels, [&] {
            return Point{1.0 * random.below(1280), 1.0 * random.below(800)};
        });
        const auto isRight = [&](Point pixel) {
            const Color wanted = slowColorAt(scene, pixel);
            const Color shown = display.colorAt(pixel);
            return std::hypot(wanted.red - shown.red, wanted.green - shown.green, wanted.blue - shown.blue) <
                   0.03;
        };
        REQUIRE_NOTHROW(waitUntil("the scene", [&] { return std::ranges::all_of(pixels, isRight); }));
    }
}

} // namespace
} // namespace lianqi::test
