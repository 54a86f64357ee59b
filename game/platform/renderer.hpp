#pragma once

#include "game/platform/atlas.hpp"
#include "game/platform/damage.hpp"
#include "game/platform/kept_frame.hpp"

// For this folder alone.
namespace lianqi::platform {

/// Draws scenes with SFML, and of each only what differs from the last.
class Renderer {
public:
    void draw(const Scene& scene, sf::RenderWindow& window);

private:
    void drawWithin(Rect box, const Scene& scene);

    Damage damage_;
    Atlas atlas_;
    KeptFrame kept_;
    std::vector<const Quad*> quads_;
    std::vector<sf::Vertex> vertices_;
};

} // namespace lianqi::platform
