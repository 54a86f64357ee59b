#pragma once

#include <list>
#include <map>

#include <SFML/Graphics.hpp>

#include "game/platform/damage.hpp"

// For this folder alone.
namespace lianqi::platform {

/// Draws scenes with SFML. Small sprites share textures, so that a whole board is one draw call.
class Renderer {
public:
    void draw(const Scene& scene, sf::RenderTarget& target);

private:
    /// A texture that is filled shelf by shelf.
    struct Page {
        sf::Texture texture;
        int shelfTop = 0;
        int shelfHeight = 0;
        int shelfEnd = 0;
    };
    struct Slot {
        sf::Texture* texture = nullptr;
        Point origin;
        /// For a sprite too large for a page.
        std::unique_ptr<sf::Texture> own;
    };

    void drawWithin(Rect box, const Scene& scene, sf::RenderTarget& target);
    bool repair(std::vector<Rect> damaged, const Scene& scene, sf::Vector2u size);
    const Slot& slotOf(const Sprite& sprite);
    Slot upload(const Picture& picture);
    Page& pageWithRoom(int width, int height);
    void collectGarbage();

    Damage damage_;
    /// A window's own pixels are lost at each frame, so small changes are made to this copy.
    sf::RenderTexture kept_;
    bool keptIsCurrent_ = false;
    std::vector<const Quad*> quads_;
    std::list<Page> pages_;
    std::map<std::weak_ptr<const Picture>, Slot, std::owner_less<>> slots_;
    std::size_t pageLimit_ = 0;
    std::vector<sf::Vertex> vertices_;
};

} // namespace lianqi::platform
