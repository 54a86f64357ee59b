#pragma once

#include <deque>
#include <map>

#include <SFML/Graphics.hpp>

#include "game/platform/scene.hpp"

// For this folder alone.
namespace lianqi::platform {

/// Keeps sprites in textures. Small ones share them, so that a whole board is one draw call.
class Atlas {
public:
    struct Slot {
        sf::Texture* texture = nullptr;
        Point origin;
        /// For a sprite too large to share.
        std::unique_ptr<sf::Texture> own;
    };

    /// Takes in the scene's sprites, and lets go of those that are no more.
    void admit(const Scene& scene);
    /// For a sprite of the last scene admitted. With no sprite, there is no texture.
    const Slot& slotOf(const Sprite& sprite) const { return sprite ? slots_.find(sprite)->second : none_; }

private:
    struct Shelf {
        int top = 0;
        int height = 0;
        int end = 0;
    };
    /// A texture that is filled shelf by shelf.
    struct Page {
        sf::Texture texture;
        Shelf shelf;
    };

    Slot upload(const Picture& picture);
    Page& pageWithRoom(int width, int height);

    /// Those not in use are spares, since a new one is slow to make.
    std::deque<Page> pages_;
    std::size_t pagesInUse_ = 0;
    std::map<std::weak_ptr<const Picture>, Slot, std::owner_less<>> slots_;
    Slot none_;
    std::size_t pageLimit_ = 0;
};

} // namespace lianqi::platform
