#pragma once

#include <SFML/Graphics.hpp>
#include <SFML/OpenGL.hpp>

#include "game/platform/geometry.hpp"

// For this folder alone.
namespace lianqi::platform {

inline sf::Vector2f toSfml(Point point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

/// For a texture or a render texture.
bool allocate(auto& texture, sf::Vector2u size) {
#if SFML_VERSION_MAJOR >= 3
    return texture.resize(size);
#else
    return texture.create(size.x, size.y);
#endif
}

/// Gives a texture pixels in Cairo's order, which SFML cannot. Windows keep that order too, so software GL
/// copies where it would have to convert.
class TextureWriter {
public:
    explicit TextureWriter(const sf::Texture& texture) : size_(texture.getSize()) {
        glGetIntegerv(GL_TEXTURE_BINDING_2D, &previous_);
        glBindTexture(GL_TEXTURE_2D, texture.getNativeHandle());
    }
    /// SFML remembers which texture it bound last.
    ~TextureWriter() { glBindTexture(GL_TEXTURE_2D, previous_); }
    TextureWriter(const TextureWriter&) = delete;
    TextureWriter& operator=(const TextureWriter&) = delete;

    /// Null leaves the pixels undefined.
    void replace(const std::uint32_t* pixels) const {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size_.x, size_.y, 0, bgra, wholeWords, pixels);
    }
    static void write(const std::uint32_t* pixels, int left, int top, int width, int height) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, left, top, width, height, bgra, wholeWords, pixels);
    }

private:
    /// GL_BGRA and GL_UNSIGNED_INT_8_8_8_8_REV, which not every system's header has.
    static constexpr GLenum bgra = 0x80e1;
    static constexpr GLenum wholeWords = 0x8367;

    sf::Vector2i size_;
    GLint previous_ = 0;
};

} // namespace lianqi::platform
