#pragma once

#include <chrono>
#include <functional>
#include <span>
#include <string>

#include "game/language/translator.hpp"
#include "game/platform/pen.hpp"
#include "game/ui/sprite_cache.hpp"
#include "game/ui/theme.hpp"

namespace lianqi {

using platform::Align;
using platform::Pen;
using platform::Sprite;

} // namespace lianqi

namespace lianqi::ui {

/// Screens are laid out in units of which the window always has at least this many.
inline constexpr Point designSize{1280, 800};

struct TextStyle {
    double size = 18;
    Color color = theme::ivory;
    bool bold = false;
    Align align = Align::Left;
    /// One line shrinks a little to fit, then ends in an ellipsis. More lines wrap.
    int lines = 1;
    /// Otherwise the text is centred between the top and the bottom.
    bool atTop = false;
};

struct Effect {
    Color tint = theme::white;
    double scale = 1;
    double angle = 0;
};

/// Turns drawing calls into a scene. Everything is baked at the window's real resolution and kept, so a
/// frame is only a list of sprites, and is crisp at any size.
class Canvas {
public:
    explicit Canvas(const Translator& translator) : translator_(translator) {}

    void begin(Point windowPixels);
    const platform::Scene& scene() const { return scene_; }
    /// Every text in the scene, in the player's language.
    const std::vector<std::string>& texts() const { return texts_; }

    Rect bounds() const { return {0, 0, pixels_.x / scale_, pixels_.y / scale_}; }
    /// Pixels in a unit.
    double scale() const { return scale_; }
    /// The part that can be drawn on now.
    Rect visible() const;
    const Translator& translator() const { return translator_; }

    void table();
    void fill(Rect rect, Color color, double radius = 0);
    /// The line lies just inside `rect`.
    void outline(Rect rect, Color color, double radius, double width);
    /// A soft light, or shadow, that reaches `spread` beyond `rect`.
    void glow(Rect rect, Color color, double radius, double spread);
    void disc(Point center, double radius, Color color);
    void line(std::span<const Point> points, double width, Color color);
    /// A line of light, with a bright core and a halo.
    void beam(std::span<const Point> points, double width, Color color);

    /// Both give the size of the text.
    Point text(const Message& message, Rect rect, const TextStyle& style = {});
    Point measure(const Message& message, const TextStyle& style = {}, double width = 0);
    /// How a text is set in pixels, if it wraps at `width`.
    platform::Type typeFor(const TextStyle& style, double width) const;

    /// Paints a picture of `size` units once. `key` must name all that the painting depends on, but the size.
    Sprite bake(const std::string& key, Point size, const std::function<void(Pen&)>& paint);
    /// The same, but null if the frame's time for baking is up. `art` bakes in this way.
    Sprite bakeInTime(const std::string& key, Point size, const std::function<void(Pen&)>& paint);
    /// For this frame only. The caller sees to it that more frames follow, for the pictures left out.
    void limitBaking(std::chrono::milliseconds time) { bakeUntil_ = Clock::now() + time; }
    void draw(const Sprite& sprite, Point center, const Effect& effect = {});
    /// For pictures that are data, such as a map with a pixel a cell.
    void stretch(const Sprite& sprite, Rect rect, Color tint = theme::white);
    void art(const std::string& key, Rect rect, const std::function<void(Pen&)>& paint,
             const Effect& effect = {});

    void clipped(Rect rect, const std::function<void()>& draw);
    void faded(double opacity, const std::function<void()>& draw);

private:
    using Clock = std::chrono::steady_clock;

    std::string keyAtSize(const std::string& key, Point size) const;
    Rect toPixels(Rect rect) const;
    void add(const Sprite& sprite, Rect source, Rect pixels, Color tint, bool smooth = false);
    void addQuad(const Sprite& sprite, Rect source, const std::array<Point, 4>& corners, Color tint,
                 bool smooth = true);
    Sprite roundShape(const std::string& key, double reach, const std::function<double(double)>& opacityAt);
    void sliced(const Sprite& sprite, Rect pixels, Color tint, bool hollow);
    void ribbon(const Sprite& sprite, std::span<const Point> points, Color tint);
    Sprite lettering(const std::string& text, const TextStyle& style, double width);

    const Translator& translator_;
    SpriteCache sprites_;
    platform::Scene scene_;
    std::vector<std::string> texts_;
    Point pixels_ = designSize;
    double scale_ = 1;
    Rect clip_;
    double opacity_ = 1;
    std::optional<Clock::time_point> bakeUntil_;
};

} // namespace lianqi::ui
