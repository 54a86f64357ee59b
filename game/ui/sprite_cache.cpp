#include "game/ui/sprite_cache.hpp"

#include <map>

namespace lianqi::ui {

platform::Sprite SpriteCache::get(const std::string& key, const std::function<platform::Picture()>& bake) {
    auto found = entries_.find(key);
    if (found == entries_.end()) {
        found = entries_.emplace(key, Entry{std::make_shared<const platform::Picture>(bake())}).first;
        bakedSinceSweep_ += found->second.pixels();
    }
    found->second.lastUsed = frame_;
    return found->second.sprite;
}

void SpriteCache::nextFrame(double sparePixels) {
    if (bakedSinceSweep_ > sparePixels / 4) {
        sweep(sparePixels);
        bakedSinceSweep_ = 0;
    }
    ++frame_;
}

/// The large and the long unused go first: pixel for pixel, words and tiles take longest to bake again.
void SpriteCache::sweep(double sparePixels) {
    std::multimap<double, decltype(entries_)::iterator> byBurden;
    for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
        if (const long long age = frame_ - entry->second.lastUsed; age > 0) {
            byBurden.emplace(entry->second.pixels() * static_cast<double>(age), entry);
        }
    }
    for (const auto& [burden, entry] : byBurden) {
        sparePixels -= entry->second.pixels();
        if (sparePixels < 0) {
            entries_.erase(entry);
        }
    }
}

} // namespace lianqi::ui
