#include "game/ui/sprite_cache.hpp"

namespace lianqi::ui {

platform::Sprite SpriteCache::get(const std::string& key, const std::function<platform::Picture()>& bake) {
    Entry& entry = entries_[key];
    entry.lastUsed = frame_;
    if (!entry.sprite) {
        entry.sprite = std::make_shared<const platform::Picture>(bake());
        pixelsSinceSweep_ += entry.sprite->pixels.size();
    }
    return entry.sprite;
}

void SpriteCache::nextFrame() {
    constexpr std::size_t sweepAfterPixels = 400'000;
    if (pixelsSinceSweep_ > sweepAfterPixels) {
        std::erase_if(entries_, [&](const auto& entry) { return entry.second.lastUsed != frame_; });
        pixelsSinceSweep_ = 0;
    }
    ++frame_;
}

} // namespace lianqi::ui
