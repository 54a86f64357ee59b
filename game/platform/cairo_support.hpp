#pragma once

#include <memory>

#include <pango/pangocairo.h>

#include "game/platform/type.hpp"

// For this folder alone.
namespace lianqi::platform {

template <auto Free>
struct Freeing {
    void operator()(auto* handle) const { Free(handle); }
};

using Surface = std::unique_ptr<cairo_surface_t, Freeing<cairo_surface_destroy>>;
using Context = std::unique_ptr<cairo_t, Freeing<cairo_destroy>>;
using Layout = std::unique_ptr<PangoLayout, Freeing<g_object_unref>>;
using GlibText = std::unique_ptr<gchar, Freeing<g_free>>;

/// Shares the picture's pixels.
inline Surface surfaceOf(const Picture& picture) {
    auto* pixels = reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(picture.pixels.data()));
    return Surface(cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, picture.width,
                                                       picture.height, picture.width * 4));
}

Layout layOut(std::string_view text, const Type& type);

} // namespace lianqi::platform
