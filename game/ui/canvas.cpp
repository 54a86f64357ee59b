#include "game/ui/canvas.hpp"

#include <numbers>
#include <utility>

#include <fmt/format.h>

namespace lianqi::ui {

using platform::Picture;

void Canvas::begin(Point windowPixels) {
    pixels_ = {std::max(windowPixels.x, 1.0), std::max(windowPixels.y, 1.0)};
    scale_ = std::min(pixels_.x / designSize.x, pixels_.y / designSize.y);
    clip_ = {0, 0, pixels_.x, pixels_.y};
    opacity_ = 1;
    bakeUntil_.reset();
    scene_.clear();
    texts_.clear();
    sprites_.nextFrame(pixels_.x * pixels_.y / 2);
}

Rect Canvas::visible() const {
    return {clip_.x / scale_, clip_.y / scale_, clip_.width / scale_, clip_.height / scale_};
}

/// A fan of wedges, each of which darkens from the light's centre to beyond the window's edge.
void Canvas::table() {
    constexpr int wedges = 24;
    const auto place = [&](Point share) { return Point{share.x * pixels_.x, share.y * pixels_.y}; };
    constexpr Point light{0.5, 0.42};
    const auto rim = [&](int index) {
        return place(light + Point::atAngle(2 * std::numbers::pi * (index % wedges) / wedges) * 0.79);
    };
    for (int wedge = 0; wedge < wedges; ++wedge) {
        scene_.push_back({.corners = {place(light), place(light), rim(wedge), rim(wedge + 1)},
                          .tint = theme::tableLight,
                          .clip = clip_,
                          .farTint = theme::tableDark});
    }
}

platform::Type Canvas::typeFor(const TextStyle& style, double width) const {
    return {.size = style.size * scale_,
            .bold = style.bold,
            .width = std::floor(width * scale_),
            .lines = style.lines,
            .align = style.align};
}

Sprite Canvas::lettering(const std::string& text, const TextStyle& style, double width) {
    const auto set = [&](double shrink, double wrapWidth) {
        platform::Type type = typeFor(style, wrapWidth);
        type.size *= shrink;
        return sprites_.get(fmt::format("text {} {} {} {} {} {}", type.size, type.bold, type.width,
                                        type.lines, static_cast<int>(type.align), text),
                            [&] { return platform::typeset(text, type); });
    };
    if (style.lines > 1) {
        return set(1, width);
    }
    Sprite natural = set(1, 0);
    if (width <= 0 || natural->width <= width * scale_ + 1) {
        return natural;
    }
    constexpr double leastShrink = 0.78;
    const double fit = 0.97 * width * scale_ / natural->width;
    return set(std::max(fit, leastShrink), width);
}

Point Canvas::measure(const Message& message, const TextStyle& style, double width) {
    return message.empty() ? Point() : lettering(translator_(message), style, width)->size() / scale_;
}

Point Canvas::text(const Message& message, Rect rect, const TextStyle& style) {
    if (message.empty() || rect.width <= 0) {
        return {};
    }
    const Sprite sprite = lettering(texts_.emplace_back(translator_(message)), style, rect.width);
    const Point size = sprite->size() / scale_;
    const double slack = (rect.width - size.x) * static_cast<int>(style.align) / 2;
    // The font leaves more room above its letters than below.
    const double middle = style.atTop ? rect.y + size.y / 2 : rect.center().y - style.size * 0.05;
    draw(sprite, {rect.x + slack + size.x / 2, middle}, {style.color});
    return size;
}

std::string Canvas::keyAtSize(const std::string& key, Point size) const {
    return fmt::format("{} {} {}", key, std::lround(size.x * scale_), std::lround(size.y * scale_));
}

Sprite Canvas::bake(const std::string& key, Point size, const std::function<void(Pen&)>& paint) {
    return sprites_.get(keyAtSize(key, size), [&] {
        const int width = static_cast<int>(std::lround(size.x * scale_));
        const int height = static_cast<int>(std::lround(size.y * scale_));
        Picture picture(width, height);
        if (width > 0 && height > 0) {
            Pen pen(picture, {width / size.x, height / size.y});
            paint(pen);
        }
        return picture;
    });
}

Sprite Canvas::bakeInTime(const std::string& key, Point size, const std::function<void(Pen&)>& paint) {
    const bool late = bakeUntil_ && Clock::now() > *bakeUntil_ && !sprites_.has(keyAtSize(key, size));
    return late ? nullptr : bake(key, size, paint);
}

void Canvas::draw(const Sprite& sprite, Point center, const Effect& effect) {
    const Point size = sprite->size();
    const Rect source{0, 0, size.x, size.y};
    // On whole pixels, so that nothing blurs.
    const Rect rest{std::round(center.x * scale_ - size.x / 2), std::round(center.y * scale_ - size.y / 2),
                    size.x, size.y};
    if (effect.scale == 1 && effect.angle == 0) {
        add(sprite, source, rest, effect.tint);
        return;
    }
    const Point axis = Point::atAngle(effect.angle) * (effect.scale / 2);
    const Point across = axis * size.x;
    const Point down = Point{-axis.y, axis.x} * size.y;
    const Point middle = rest.center();
    addQuad(sprite, source,
            {middle - across - down, middle + across - down, middle + across + down, middle - across + down},
            effect.tint);
}

void Canvas::stretch(const Sprite& sprite, Rect rect, Color tint) {
    add(sprite, {0, 0, sprite->size().x, sprite->size().y}, toPixels(rect), tint, true);
}

void Canvas::art(const std::string& key, Rect rect, const std::function<void(Pen&)>& paint,
                 const Effect& effect) {
    if (const Sprite sprite = bakeInTime(key, rect.size(), paint)) {
        draw(sprite, rect.center(), effect);
    }
}

void Canvas::clipped(Rect rect, const std::function<void()>& draw) {
    const Rect outer = std::exchange(clip_, clip_.overlap(toPixels(rect)));
    draw();
    clip_ = outer;
}

void Canvas::faded(double opacity, const std::function<void()>& draw) {
    const double outer = std::exchange(opacity_, opacity_ * opacity);
    draw();
    opacity_ = outer;
}

Rect Canvas::toPixels(Rect rect) const {
    const double left = std::round(rect.x * scale_);
    const double top = std::round(rect.y * scale_);
    return {left, top, std::round(rect.right() * scale_) - left, std::round(rect.bottom() * scale_) - top};
}

void Canvas::add(const Sprite& sprite, Rect source, Rect pixels, Color tint, bool smooth) {
    if (!pixels.overlap(clip_).empty()) {
        addQuad(sprite, source, pixels.corners(), tint, smooth);
    }
}

void Canvas::addQuad(const Sprite& sprite, Rect source, const std::array<Point, 4>& corners, Color tint,
                     bool smooth) {
    if (tint.alpha * opacity_ > 0 && !clip_.empty()) {
        scene_.push_back({sprite, source, corners, tint.faded(opacity_), clip_, smooth});
    }
}

} // namespace lianqi::ui
