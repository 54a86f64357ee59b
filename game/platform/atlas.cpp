#include "game/platform/atlas.hpp"

#include <utility>

#include "game/platform/gl_support.hpp"

namespace lianqi::platform {
namespace {

constexpr int pageSide = 512;
constexpr int maxSharedHeight = 160;
/// Clear pixels round each sprite on a page keep its neighbours from bleeding in.
constexpr int border = 1;

} // namespace

void Atlas::admit(const Scene& scene) {
    // Shelves cannot be reused one by one. Once the pages have doubled, start again with what is on screen.
    const bool crowded = pages_.size() > pageLimit_;
    if (crowded) {
        slots_.clear();
        pages_.clear();
    }
    std::erase_if(slots_, [](const auto& entry) { return entry.first.expired(); });
    for (const Quad& quad : scene) {
        if (quad.sprite && !slots_.contains(quad.sprite)) {
            slots_.emplace(quad.sprite, upload(*quad.sprite));
        }
    }
    if (crowded || pageLimit_ == 0) {
        pageLimit_ = 2 * pages_.size();
    }
}

Atlas::Slot Atlas::upload(const Picture& picture) {
    const int width = picture.width + 2 * border;
    const int height = picture.height + 2 * border;
    if (width > pageSide || height > maxSharedHeight) {
        Slot slot{.own = std::make_unique<sf::Texture>()};
        slot.texture = slot.own.get();
        allocate(*slot.texture, sf::Vector2u(picture.width, picture.height));
        TextureWriter(*slot.texture).replace(picture.pixels.data());
        return slot;
    }
    Page& page = pageWithRoom(width, height);
    const int left = page.shelfEnd + border;
    const int top = page.shelfTop + border;
    page.shelfEnd += width;
    page.shelfHeight = std::max(page.shelfHeight, height);
    const TextureWriter bound(page.texture);
    TextureWriter::write(picture.pixels.data(), left, top, picture.width, picture.height);
    return {&page.texture, {1.0 * left, 1.0 * top}};
}

Atlas::Page& Atlas::pageWithRoom(int width, int height) {
    if (!pages_.empty()) {
        Page& page = pages_.back();
        if (page.shelfEnd + width > pageSide) {
            page.shelfTop += std::exchange(page.shelfHeight, 0);
            page.shelfEnd = 0;
        }
        if (page.shelfTop + height <= pageSide) {
            return page;
        }
    }
    Page& page = pages_.emplace_back();
    allocate(page.texture, sf::Vector2u(pageSide, pageSide));
    TextureWriter(page.texture).replace(Picture(pageSide, pageSide).pixels.data());
    return page;
}

} // namespace lianqi::platform
