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
    bool has(const std::string& key) const { return entries_.contains(key); }
    /// Pictures that are off screen may keep about `sparePixels` between them.
    void nextFrame(double sparePixels);

private:
    struct Entry {
        platform::Sprite sprite;
        long long lastUsed = 0;

        /// Even the smallest has a key and a slot to pay for.
        double pixels() const { return 100 + sprite->size().x * sprite->size().y; }
    };

    void sweep(double sparePixels);

    std::unordered_map<std::string, Entry> entries_;
    long long frame_ = 0;
    double bakedSinceSweep_ = 0;
};

} // namespace lianqi::ui
