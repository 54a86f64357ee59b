#pragma once

#include <functional>
#include <string>
#include <unordered_map>

#include "game/platform/scene.hpp"

namespace lianqi::ui {

/// Keeps baked pictures by name, and lets go of those off screen when there are too many.
class SpriteCache {
public:
    platform::Sprite get(const std::string& key, const std::function<platform::Picture()>& bake);
    void nextFrame();

private:
    struct Entry {
        platform::Sprite sprite;
        long long lastUsed = 0;
    };

    std::unordered_map<std::string, Entry> entries_;
    long long frame_ = 0;
    std::size_t pixelsSinceSweep_ = 0;
};

} // namespace lianqi::ui
