#include "game/platform/kept_frame.hpp"

#include "engine/core/message.hpp"
#include "game/platform/gl_support.hpp"

namespace lianqi::platform {
namespace {

/// GL_DRAW_FRAMEBUFFER.
constexpr GLenum drawFramebuffer = 0x8ca9;

template <class... Arguments>
void callGl(const char* name, Arguments... arguments) {
    reinterpret_cast<void (*)(Arguments...)>(sf::Context::getFunction(name))(arguments...);
}

} // namespace

void KeptFrame::fit(sf::RenderWindow& window) {
    const bool active = window.setActive(true);
    if (pixels_.getSize() == window.getSize()) {
        return;
    }
    if (!active || !sf::Context::isExtensionAvailable("GL_ARB_framebuffer_object") ||
        !allocate(pixels_, window.getSize())) {
        throw Error("the graphics driver cannot draw this window: it needs OpenGL 3"_msg);
    }
    TextureWriter(pixels_.getTexture()).replace(nullptr);
}

void KeptFrame::draw(const std::vector<sf::Vertex>& triangles, const sf::RenderStates& states, Rect clip) {
    const sf::Vector2u size = pixels_.getSize();
    const auto share = [&](Point pixels) { return toSfml({pixels.x / size.x, pixels.y / size.y}); };
    // Upside down, since OpenGL stores the bottom row first.
    sf::View view(toSfml(clip.center()), toSfml({clip.width, -clip.height}));
    view.setViewport(sf::FloatRect(share({clip.x, size.y - clip.bottom()}), share(clip.size())));
    pixels_.setView(view);
    pixels_.draw(triangles.data(), triangles.size(), sf::PrimitiveType::Triangles, states);
}

void KeptFrame::copyTo(sf::RenderWindow& window) {
    const sf::Vector2i size(pixels_.getSize());
    std::ignore = pixels_.setActive(true);
    callGl("glBindFramebuffer", drawFramebuffer, GLuint{0});
    callGl("glBlitFramebuffer", 0, size.y, size.x, 0, 0, 0, size.x, size.y, GLbitfield{GL_COLOR_BUFFER_BIT},
           GLenum{GL_NEAREST});
    std::ignore = window.setActive(true);
}

} // namespace lianqi::platform
