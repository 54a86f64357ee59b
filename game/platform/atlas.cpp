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
    const bool crowded = pagesInUse_ > pageLimit_;
    if (crowded) {
        std::erase_if(slots_, [](const auto& entry) { return !entry.second.own; });
        pagesInUse_ = 0;
    }
    std::erase_if(slots_, [](const auto& entry) { return entry.first.expired(); });
    for (const Quad& quad : scene) {
        if (quad.sprite && !slots_.contains(quad.sprite)) {
            slots_.emplace(quad.sprite, upload(*quad.sprite));
        }
    }
    if (crowded || pageLimit_ == 0) {
        pageLimit_ = 2 * pagesInUse_;
        pages_.resize(std::min(pages_.size(), pageLimit_ + 1));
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
    Picture framed(width, height);
    for (int row = 0; row < picture.height; ++row) {
        std::copy_n(&picture.pixels[row * picture.width], picture.width,
                    &framed.pixels[(row + border) * width + border]);
    }
    Page& page = pageWithRoom(width, height);
    const int left = std::exchange(page.shelf.end, page.shelf.end + width);
    page.shelf.height = std::max(page.shelf.height, height);
    const TextureWriter bound(page.texture);
    TextureWriter::write(framed.pixels.data(), left, page.shelf.top, width, height);
    return {&page.texture, {1.0 * left + border, 1.0 * page.shelf.top + border}};
}

Atlas::Page& Atlas::pageWithRoom(int width, int height) {
    if (pagesInUse_ > 0) {
        Page& page = pages_[pagesInUse_ - 1];
        if (page.shelf.end + width > pageSide) {
            page.shelf = {.top = page.shelf.top + page.shelf.height};
        }
        if (page.shelf.top + height <= pageSide) {
            return page;
        }
    }
    if (pagesInUse_ == pages_.size()) {
        allocate(pages_.emplace_back().texture, sf::Vector2u(pageSide, pageSide));
        TextureWriter(pages_.back().texture).replace(nullptr);
    }
    Page& page = pages_[pagesInUse_++];
    page.shelf = {};
    return page;
}

} // namespace lianqi::platform
