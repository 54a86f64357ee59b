#include "game/ui/sprite_cache.hpp"

#include <doctest/doctest.h>

namespace lianqi::ui {
namespace {

TEST_CASE("sprites stay while on screen or just off it, and the rest keep within their allowance") {
    constexpr double spare = 50'000;
    SpriteCache cache;
    const auto get = [&](const std::string& key, int side) {
        return std::weak_ptr(cache.get(key, [&] { return platform::Picture(side, side); }));
    };
    const auto shown = get("shown", 400);
    std::vector<std::weak_ptr<const platform::Picture>> passing;
    for (int frame = 0; frame < 200; ++frame) {
        cache.nextFrame(spare);
        get("shown", 400);
        passing.push_back(get(std::to_string(frame), 50));
    }
    CHECK_FALSE(shown.expired());
    CHECK_FALSE(passing[190].expired());
    const auto kept = std::ranges::count_if(passing, [](const auto& sprite) { return !sprite.expired(); });
    CHECK(static_cast<double>(kept) * 50 * 50 < 1.5 * spare);
}

} // namespace
} // namespace lianqi::ui
