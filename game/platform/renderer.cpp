#include "game/platform/renderer.hpp"

#include <utility>

namespace lianqi::platform {
namespace {

constexpr int pageSide = 512;
constexpr int maxSharedHeight = 160;

sf::Vector2f toSfml(Point point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

sf::Color premultiplied(Color color) {
    const double alpha = std::clamp(color.alpha, 0.0, 1.0);
    const auto byte = [&](double part) { return static_cast<std::uint8_t>(std::lround(part * alpha * 255)); };
    return {byte(color.red), byte(color.green), byte(color.blue), byte(1)};
}

bool allocate(auto& texture, sf::Vector2u size) {
#if SFML_VERSION_MAJOR >= 3
    return texture.resize(size);
#else
    return texture.create(size.x, size.y);
#endif
}

Rect wholeOf(sf::Vector2u size) {
    return {0, 0, 1.0 * size.x, 1.0 * size.y};
}

/// `origin` is where the quad's sprite lies in its texture.
void addTriangles(std::vector<sf::Vertex>& vertices, const Quad& quad, Point origin) {
    const Rect from = quad.source.moved(origin);
    const std::array<Point, 4> source{
        {from.corner(), {from.right(), from.y}, {from.right(), from.bottom()}, {from.x, from.bottom()}}};
    const sf::Color tint = premultiplied(quad.tint);
    for (const int corner : {0, 1, 2, 0, 2, 3}) {
        const sf::Vertex vertex{toSfml(quad.corners[corner]), tint, toSfml(source[corner])};
        vertices.push_back(vertex);
    }
}

/// Copies the picture as RGBA, in a clear border that keeps its neighbours from bleeding in.
void copyInto(sf::Texture& texture, const Picture& picture, int left, int top) {
    const int width = picture.width + 2;
    const int height = picture.height + 2;
    std::vector<std::uint8_t> bytes(std::size_t{4} * width * height);
    for (int y = 0; y < picture.height; ++y) {
        std::uint8_t* out = &bytes[std::size_t{4} * ((y + 1) * width + 1)];
        for (int x = 0; x < picture.width; ++x) {
            for (const unsigned shift : {16U, 8U, 0U, 24U}) {
                *out++ = static_cast<std::uint8_t>(picture.pixels[y * picture.width + x] >> shift);
            }
        }
    }
#if SFML_VERSION_MAJOR >= 3
    texture.update(bytes.data(), sf::Vector2u(width, height), sf::Vector2u(left, top));
#else
    texture.update(bytes.data(), width, height, left, top);
#endif
}

sf::View viewOf(Rect clip, sf::Vector2u window) {
    const auto share = [&](Point pixels) { return toSfml({pixels.x / window.x, pixels.y / window.y}); };
    sf::View view(sf::FloatRect(toSfml(clip.corner()), toSfml(clip.size())));
    view.setViewport(sf::FloatRect(share(clip.corner()), share(clip.size())));
    return view;
}

} // namespace

void Renderer::draw(const Scene& scene, sf::RenderTarget& target) {
    collectGarbage();
    const Rect whole = wholeOf(target.getSize());
    keptIsCurrent_ = repair(damage_.update(scene, whole.size()), scene, target.getSize());
    if (keptIsCurrent_) {
        target.setView(viewOf(whole, target.getSize()));
        target.draw(sf::Sprite(kept_.getTexture()), sf::BlendNone);
    } else {
        drawWithin(whole, scene, target);
    }
    if (pageLimit_ == 0) {
        pageLimit_ = 2 * pages_.size();
    }
}

/// Brings the kept copy up to date, unless so much has changed that it is quicker to do without.
bool Renderer::repair(std::vector<Rect> damaged, const Scene& scene, sf::Vector2u size) {
    double area = 0;
    for (const Rect box : damaged) {
        area += box.width * box.height;
    }
    if (area > 0.6 * size.x * size.y || (kept_.getSize() != size && !allocate(kept_, size))) {
        return false;
    }
    if (!keptIsCurrent_) {
        damaged = {wholeOf(size)};
    }
    for (const Rect box : damaged) {
        drawWithin(box, scene, kept_);
    }
    kept_.display();
    return true;
}

void Renderer::drawWithin(Rect box, const Scene& scene, sf::RenderTarget& target) {
    quads_.clear();
    for (const Quad& quad : scene) {
        if (!boundsOf(quad).overlap(box).empty()) {
            quads_.push_back(&quad);
        }
    }
    const sf::BlendMode over(sf::BlendMode::Factor::One, sf::BlendMode::Factor::OneMinusSrcAlpha);
    for (auto next = quads_.begin(); next != quads_.end();) {
        const Quad& first = **next;
        sf::Texture* texture = slotOf(first.sprite).texture;
        vertices_.clear();
        for (; next != quads_.end(); ++next) {
            const Quad& quad = **next;
            const Slot& slot = slotOf(quad.sprite);
            if (slot.texture != texture || quad.clip != first.clip || quad.opaque != first.opaque ||
                quad.smooth != first.smooth) {
                break;
            }
            addTriangles(vertices_, quad, slot.origin);
        }
        sf::RenderStates states(first.opaque ? sf::BlendNone : over);
        states.texture = texture;
        texture->setSmooth(first.smooth);
        target.setView(viewOf(first.clip.overlap(box), target.getSize()));
        target.draw(vertices_.data(), vertices_.size(), sf::PrimitiveType::Triangles, states);
    }
}

/// Shelves cannot be reused one by one. Once the pages have doubled, start again with what is on screen.
void Renderer::collectGarbage() {
    if (pages_.size() > pageLimit_) {
        slots_.clear();
        pages_.clear();
        pageLimit_ = 0;
    }
    std::erase_if(slots_, [](const auto& entry) { return entry.first.expired(); });
}

const Renderer::Slot& Renderer::slotOf(const Sprite& sprite) {
    const auto found = slots_.find(sprite);
    return found != slots_.end() ? found->second : slots_.emplace(sprite, upload(*sprite)).first->second;
}

Renderer::Slot Renderer::upload(const Picture& picture) {
    const int width = picture.width + 2;
    const int height = picture.height + 2;
    if (width > pageSide || height > maxSharedHeight) {
        Slot slot{.origin = {1, 1}, .own = std::make_unique<sf::Texture>()};
        slot.texture = slot.own.get();
        allocate(*slot.texture, sf::Vector2u(width, height));
        copyInto(*slot.texture, picture, 0, 0);
        return slot;
    }
    Page& page = pageWithRoom(width, height);
    const int left = page.shelfEnd;
    page.shelfEnd += width;
    page.shelfHeight = std::max(page.shelfHeight, height);
    copyInto(page.texture, picture, left, page.shelfTop);
    return {&page.texture, {left + 1.0, page.shelfTop + 1.0}};
}

Renderer::Page& Renderer::pageWithRoom(int width, int height) {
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
    allocate(pages_.emplace_back().texture, sf::Vector2u(pageSide, pageSide));
    return pages_.back();
}

} // namespace lianqi::platform
