#pragma once

#include <span>

#include "game/ui/icons.hpp"
#include "game/ui/ui.hpp"

namespace lianqi::ui {

enum class Look { Plain, Primary, Chosen, Danger, Bare };

struct Button {
    Message label;
    /// Its shortcut, which it shows.
    std::string key;
    Callback action;
    Look look = Look::Plain;
    bool enabled = true;
    Icon icon = Icon::None;
    /// Needed only if the label changes.
    std::string id;
    /// Otherwise a label with no key or icon is centred.
    bool alignLeft = false;
};

/// A button with an icon and little width shows its label as a tooltip.
void button(Ui& ui, Rect rect, const Button& spec);
double widthOf(Ui& ui, const Button& spec);

/// Side by side at their natural widths, or narrower if they must be. Gives the space that they take.
Rect buttonRow(Ui& ui, Rect rect, std::span<const Button> buttons, Align align = Align::Center);
Rect iconRow(Ui& ui, Rect rect, std::span<const Button> buttons, Align align);

/// A clickable panel, for the caller to draw on.
Feel card(Ui& ui, const std::string& id, Rect rect, Callback action, bool chosen = false);
void focusRing(Ui& ui, Rect rect, Feel feel, double radius = theme::radius);

void progressBar(Canvas& canvas, Rect rect, double part, Color color);

/// A pill with a few words in it. Gives its place.
Rect badge(Canvas& canvas, Point center, const Message& text, Color fill, double textSize = 17);

/// A number under its label, at the right of `rect`.
void figure(Canvas& canvas, Rect rect, const Message& label, const Message& value, Color color);

/// Floats under the header, unless `text` is empty.
void errorBanner(Canvas& canvas, const Message& text);

/// Dims and covers all that was drawn, and gives a sheet in the middle of the window.
Rect sheet(Ui& ui, Point size, double shownAt);

/// The back button and the title, at the top left of every screen. Gives the rest of the top strip.
Rect header(Ui& ui, const Message& overline, const Message& title, const Button& back, double width = 420);

/// "4,820" and "2:05".
Message grouped(long long number);
Message minutesAndSeconds(long long seconds);

} // namespace lianqi::ui
