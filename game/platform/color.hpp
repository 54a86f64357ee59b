#pragma once

#include <cstdint>

namespace lianqi {

/// Each part runs from 0 to 1, and is not premultiplied.
struct Color {
    double red = 1;
    double green = 1;
    double blue = 1;
    double alpha = 1;

    constexpr Color faded(double opacity) const { return {red, green, blue, alpha * opacity}; }
    constexpr Color mixed(Color other, double part) const {
        return {red + (other.red - red) * part, green + (other.green - green) * part,
                blue + (other.blue - blue) * part, alpha + (other.alpha - alpha) * part};
    }
    constexpr Color darker(double part) const { return mixed({0, 0, 0, alpha}, part); }
    constexpr Color lighter(double part) const { return mixed({1, 1, 1, alpha}, part); }
};

constexpr Color rgb(std::uint32_t hex) {
    return {((hex >> 16U) & 0xffU) / 255.0, ((hex >> 8U) & 0xffU) / 255.0, (hex & 0xffU) / 255.0};
}

} // namespace lianqi
