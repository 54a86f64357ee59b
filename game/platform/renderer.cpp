#include "game/platform/renderer.hpp"

#include "game/platform/gl_support.hpp"

namespace lianqi::platform {
namespace {

sf::Color premultiplied(Color color) {
    const double alpha = std::clamp(color.alpha, 0.0, 1.0);
    const auto byte = [&](double part) { return static_cast<std::uint8_t>(std::lround(part * alpha * 255)); };
    return {byte(color.red), byte(color.green), byte(color.blue), byte(1)};
}

/// Such a quad spares software GL the blend, and what lies under it.
bool isOpaque(const Quad& quad) {
    return !quad.sprite && quad.tint.alpha >= 1 && quad.farTint.value_or(quad.tint).alpha >= 1;
}

/// `origin` is where the quad's sprite lies in its texture.
void addTriangles(std::vector<sf::Vertex>& vertices, const Quad& quad, Point origin) {
    const std::array<Point, 4> source = quad.source.moved(origin).corners();
    const sf::Color tint = premultiplied(quad.tint);
    const sf::Color farTint = quad.farTint ? premultiplied(*quad.farTint) : tint;
    for (const int corner : {0, 1, 2, 0, 2, 3}) {
        const sf::Vertex vertex{toSfml(quad.corners[corner]), corner < 2 ? tint : farTint,
                                toSfml(source[corner])};
        vertices.push_back(vertex);
    }
}

} // namespace

void Renderer::draw(const Scene& scene, sf::RenderWindow& window) {
    kept_.fit(window);
    // All at once, since changing a texture makes the drawing so far wait.
    atlas_.admit(scene);
    for (const Rect box : damage_.update(scene, {1.0 * window.getSize().x, 1.0 * window.getSize().y})) {
        drawWithin(box, scene);
    }
    kept_.copyTo(window);
}

void Renderer::drawWithin(Rect box, const Scene& scene) {
    quads_.clear();
    for (const Quad& quad : scene) {
        if (!boundsOf(quad).overlap(box).empty()) {
            quads_.push_back(&quad);
        }
    }
    const sf::BlendMode over(sf::BlendMode::Factor::One, sf::BlendMode::Factor::OneMinusSrcAlpha);
    for (auto next = quads_.begin(); next != quads_.end();) {
        const Quad& first = **next;
        sf::Texture* texture = atlas_.slotOf(first.sprite).texture;
        vertices_.clear();
        for (; next != quads_.end(); ++next) {
            const Quad& quad = **next;
            const Atlas::Slot& slot = atlas_.slotOf(quad.sprite);
            if (slot.texture != texture || quad.clip != first.clip || isOpaque(quad) != isOpaque(first) ||
                quad.smooth != first.smooth) {
                break;
            }
            addTriangles(vertices_, quad, slot.origin);
        }
        sf::RenderStates states(isOpaque(first) ? sf::BlendNone : over);
        states.texture = texture;
        if (texture != nullptr) {
            texture->setSmooth(first.smooth);
        }
        kept_.draw(vertices_, states, first.clip.overlap(box));
    }
}

} // namespace lianqi::platform
