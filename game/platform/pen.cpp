#include "game/platform/pen.hpp"

#include <numbers>

#include "engine/core/message.hpp"
#include "game/platform/cairo_support.hpp"

namespace lianqi::platform {
namespace {

constexpr double pi = std::numbers::pi;

void setSource(cairo_t* context, Color color) {
    cairo_set_source_rgba(context, color.red, color.green, color.blue, color.alpha);
}

} // namespace

struct Pen::Cairo {
    Context context;

    operator cairo_t*() const { return context.get(); }
};

Pen::Pen(Picture& picture, Point scale) : cairo_(std::make_unique<Cairo>()) {
    cairo_->context.reset(cairo_create(surfaceOf(picture).get()));
    cairo_scale(*cairo_, scale.x, scale.y);
    cairo_set_line_cap(*cairo_, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(*cairo_, CAIRO_LINE_JOIN_ROUND);
}

Pen::~Pen() = default;

Pen& Pen::moveTo(Point point) {
    cairo_move_to(*cairo_, point.x, point.y);
    return *this;
}

Pen& Pen::lineTo(Point point) {
    cairo_line_to(*cairo_, point.x, point.y);
    return *this;
}

Pen& Pen::curveTo(Point firstControl, Point secondControl, Point end) {
    cairo_curve_to(*cairo_, firstControl.x, firstControl.y, secondControl.x, secondControl.y, end.x, end.y);
    return *this;
}

Pen& Pen::arc(Point center, double radius, double from, double to) {
    cairo_arc(*cairo_, center.x, center.y, radius, from, to);
    return *this;
}

Pen& Pen::close() {
    cairo_close_path(*cairo_);
    return *this;
}

Pen& Pen::line(std::span<const Point> points) {
    cairo_new_sub_path(*cairo_);
    for (const Point point : points) {
        lineTo(point);
    }
    return *this;
}

Pen& Pen::box(Rect rect, double radius) {
    if (radius <= 0) {
        cairo_rectangle(*cairo_, rect.x, rect.y, rect.width, rect.height);
        return *this;
    }
    radius = std::min({radius, rect.width / 2, rect.height / 2});
    const Rect core = rect.inset(radius);
    cairo_new_sub_path(*cairo_);
    arc({core.right(), core.y}, radius, -pi / 2, 0);
    arc({core.right(), core.bottom()}, radius, 0, pi / 2);
    arc({core.x, core.bottom()}, radius, pi / 2, pi);
    return arc(core.corner(), radius, pi, 3 * pi / 2).close();
}

Pen& Pen::circle(Point center, double radius) {
    cairo_new_sub_path(*cairo_);
    return arc(center, radius, 0, 2 * pi).close();
}

Pen& Pen::ellipse(Rect rect) {
    transformed(rect.center(), 1, 0, [&] {
        cairo_scale(*cairo_, rect.width / 2, rect.height / 2);
        circle({}, 1);
    });
    return *this;
}

void Pen::fill(Color color) {
    setSource(*cairo_, color);
    cairo_fill(*cairo_);
}

void Pen::fill(const Gradient& gradient) {
    const auto [start, from, end, to] = gradient;
    cairo_pattern_t* pattern = cairo_pattern_create_linear(start.x, start.y, end.x, end.y);
    cairo_pattern_add_color_stop_rgba(pattern, 0, from.red, from.green, from.blue, from.alpha);
    cairo_pattern_add_color_stop_rgba(pattern, 1, to.red, to.green, to.blue, to.alpha);
    cairo_set_source(*cairo_, pattern);
    cairo_pattern_destroy(pattern);
    cairo_fill(*cairo_);
}

void Pen::stroke(Color color, double width) {
    setSource(*cairo_, color);
    cairo_set_line_width(*cairo_, width);
    cairo_stroke(*cairo_);
}

void Pen::strokeDashed(Color color, double width, double dash, double gap) {
    const std::array pattern{dash, gap};
    cairo_save(*cairo_);
    cairo_set_line_cap(*cairo_, CAIRO_LINE_CAP_BUTT);
    cairo_set_dash(*cairo_, pattern.data(), pattern.size(), 0);
    stroke(color, width);
    cairo_restore(*cairo_);
}

void Pen::erase() {
    cairo_set_operator(*cairo_, CAIRO_OPERATOR_CLEAR);
    cairo_fill(*cairo_);
    cairo_set_operator(*cairo_, CAIRO_OPERATOR_OVER);
}

void Pen::text(std::string_view text, Point center, const Type& type, Color color) {
    // Glyphs are laid out in pixels, so that they are sharp at every scale.
    Point unit{1, 0};
    cairo_user_to_device_distance(*cairo_, &unit.x, &unit.y);
    cairo_user_to_device(*cairo_, &center.x, &center.y);
    Type inPixels = type;
    inPixels.size *= unit.length();
    inPixels.width *= unit.length();
    const Layout layout = layOut(text, inPixels);
    PangoRectangle ink;
    pango_layout_get_extents(layout.get(), &ink, nullptr);

    cairo_save(*cairo_);
    cairo_identity_matrix(*cairo_);
    setSource(*cairo_, color);
    moveTo(center - Point{ink.x + ink.width / 2.0, ink.y + ink.height / 2.0} / PANGO_SCALE);
    pango_cairo_show_layout(*cairo_, layout.get());
    cairo_new_path(*cairo_);
    cairo_restore(*cairo_);
}

void Pen::picture(const Picture& picture, Rect rect) {
    const double scale = std::min(rect.width / picture.width, rect.height / picture.height);
    transformed(rect.center(), scale, 0, [&] {
        cairo_set_source_surface(*cairo_, surfaceOf(picture).get(), -picture.width / 2.0,
                                 -picture.height / 2.0);
        cairo_paint(*cairo_);
    });
}

void Pen::clipped(const std::function<void()>& draw) {
    cairo_save(*cairo_);
    cairo_clip(*cairo_);
    draw();
    cairo_restore(*cairo_);
}

void Pen::transformed(Point origin, double scale, double angle, const std::function<void()>& draw) {
    cairo_save(*cairo_);
    cairo_translate(*cairo_, origin.x, origin.y);
    cairo_scale(*cairo_, scale, scale);
    cairo_rotate(*cairo_, angle);
    draw();
    cairo_restore(*cairo_);
}

Picture decodePng(std::string_view bytes) {
    constexpr int maxSide = 2048;
    constexpr std::size_t sizeOffset = 16;
    const auto sideAt = [&](std::size_t offset) {
        std::uint32_t side = 0;
        for (const char byte : bytes.substr(offset, 4)) {
            side = side << 8U | static_cast<unsigned char>(byte);
        }
        return side;
    };
    if (!bytes.starts_with("\x89PNG") || bytes.size() < sizeOffset + 8) {
        throw Error("not a PNG image"_msg);
    }
    if (std::max(sideAt(sizeOffset), sideAt(sizeOffset + 4)) > maxSide) {
        throw Error("the image is larger than the limit of {} pixels a side"_msg(maxSide));
    }
    const auto read = [](void* source, unsigned char* data, unsigned length) {
        auto& rest = *static_cast<std::string_view*>(source);
        const std::size_t copied = rest.copy(reinterpret_cast<char*>(data), length);
        rest.remove_prefix(copied);
        return copied == length ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_READ_ERROR;
    };
    const Surface image(cairo_image_surface_create_from_png_stream(read, &bytes));
    if (cairo_surface_status(image.get()) != CAIRO_STATUS_SUCCESS) {
        throw Error("not a PNG image"_msg);
    }
    Picture picture(cairo_image_surface_get_width(image.get()), cairo_image_surface_get_height(image.get()));
    const Context context(cairo_create(surfaceOf(picture).get()));
    cairo_set_source_surface(context.get(), image.get(), 0, 0);
    cairo_paint(context.get());
    return picture;
}

} // namespace lianqi::platform
