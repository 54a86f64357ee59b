#include "game/platform/type.hpp"

#include "game/platform/cairo_support.hpp"

namespace lianqi::platform {
namespace {

struct Font {
    const char* family;
    const char* package;
};

constexpr std::array<Font, 3> fonts{{
    {"Noto Sans CJK SC", "fonts-noto-cjk"},
    {"Noto Serif CJK SC", "fonts-noto-cjk"},
    {"Noto Color Emoji", "fonts-noto-color-emoji"},
}};

// No box on screen holds more, and a level's title may be megabytes long.
constexpr std::size_t maxBytes = 4000;

/// Not Pango's default context, which belongs to one thread: the first frame is made on another.
PangoContext* sharedContext() {
    static PangoContext* const context = [] {
        PangoContext* made = pango_font_map_create_context(pango_cairo_font_map_new());
        cairo_font_options_t* options = cairo_font_options_create();
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
        pango_cairo_context_set_font_options(made, options);
        cairo_font_options_destroy(options);
        pango_context_set_round_glyph_positions(made, FALSE);
        return made;
    }();
    return context;
}

} // namespace

Layout layOut(std::string_view text, const Type& type) {
    constexpr std::array alignments{PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER, PANGO_ALIGN_RIGHT};
    Layout layout(pango_layout_new(sharedContext()));

    PangoFontDescription* font = pango_font_description_new();
    pango_font_description_set_family_static(font, fonts[static_cast<int>(type.face)].family);
    pango_font_description_set_weight(font, type.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, std::max(type.size, 1.0) * PANGO_SCALE);
    pango_layout_set_font_description(layout.get(), font);
    pango_font_description_free(font);

    const std::string start(text.substr(0, maxBytes));
    pango_layout_set_text(layout.get(), GlibText(g_utf8_make_valid(start.c_str(), -1)).get(), -1);
    pango_layout_set_single_paragraph_mode(layout.get(), type.lines == 1);
    if (type.width > 0) {
        pango_layout_set_width(layout.get(), pango_units_from_double(type.width));
        pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
        pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
        // A negative height counts lines in each paragraph; a positive one bounds them all.
        pango_layout_set_height(
            layout.get(),
            type.lines == 1 ? -1 : pango_units_from_double((type.lines + 0.4) * 1.45 * type.size));
        pango_layout_set_alignment(layout.get(), alignments[static_cast<int>(type.align)]);
    }
    return layout;
}

Rect caretAt(std::string_view text, const Type& type, std::size_t index) {
    const Layout layout = layOut(text, type);
    const std::size_t shown = std::string_view(pango_layout_get_text(layout.get())).size();
    PangoRectangle box;
    pango_layout_get_cursor_pos(layout.get(), static_cast<int>(std::min(index, shown)), &box, nullptr);
    return {pango_units_to_double(box.x), pango_units_to_double(box.y), 0, pango_units_to_double(box.height)};
}

std::size_t indexAt(std::string_view text, const Type& type, Point point) {
    const Layout layout = layOut(text, type);
    int start = 0;
    int charactersAfter = 0;
    pango_layout_xy_to_index(layout.get(), pango_units_from_double(point.x), pango_units_from_double(point.y),
                             &start, &charactersAfter);
    const char* shown = pango_layout_get_text(layout.get());
    return std::min<std::size_t>(g_utf8_offset_to_pointer(shown + start, charactersAfter) - shown,
                                 text.size());
}

Picture typeset(std::string_view text, const Type& type) {
    constexpr int maxSide = 8192;
    const Layout layout = layOut(text, type);
    PangoRectangle box;
    pango_layout_get_pixel_extents(layout.get(), nullptr, &box);
    Picture picture(std::min(box.width, maxSide), std::min(box.height, maxSide));
    const Context context(cairo_create(surfaceOf(picture).get()));
    cairo_set_source_rgb(context.get(), 1, 1, 1);
    cairo_move_to(context.get(), -box.x, -box.y);
    pango_cairo_show_layout(context.get(), layout.get());
    return picture;
}

std::optional<std::string> missingFontPackage() {
    for (const Font& font : fonts) {
        if (pango_font_map_get_family(pango_context_get_font_map(sharedContext()), font.family) == nullptr) {
            return font.package;
        }
    }
    return std::nullopt;
}

} // namespace lianqi::platform
