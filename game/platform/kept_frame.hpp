#pragma once

#include <SFML/Graphics.hpp>

#include "game/platform/geometry.hpp"

// For this folder alone.
namespace lianqi::platform {

/// A window's own pixels are lost at each frame, so frames are drawn on this copy, where they stay.
/// It has a window's order of colours and rows, which lets software GL show it fifty times faster.
class KeptFrame {
public:
    /// Loses the picture if the size changes. Throws Error if the graphics driver cannot keep a frame.
    void fit(sf::RenderWindow& window);
    /// Draws only inside `clip`, which is in whole pixels.
    void draw(const std::vector<sf::Vertex>& triangles, const sf::RenderStates& states, Rect clip);
    void copyTo(sf::RenderWindow& window);

private:
    sf::RenderTexture pixels_;
};

} // namespace lianqi::platform
