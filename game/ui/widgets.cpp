#include "game/ui/widgets.hpp"

#include <fmt/format.h>

#include "game/ui/motion.hpp"

namespace lianqi::ui {
namespace {

constexpr double padding = 16;
constexpr double iconSize = 22;
constexpr TextStyle keyStyle{.size = 14, .align = Align::Right};

TextStyle labelStyle(Look look) {
    const bool dark = look == Look::Primary || look == Look::Chosen;
    return {.color = dark ? theme::ink : look == Look::Danger ? theme::coral : theme::ivory, .bold = dark};
}

Color fillOf(Look look, Feel feel) {
    if (look == Look::Primary || look == Look::Chosen) {
        const Color color = look == Look::Primary ? theme::gold : theme::mint;
        return feel.pressed ? color.darker(0.1) : color.lighter(feel.lit() ? 0.25 : 0);
    }
    return feel.pressed ? theme::well
           : feel.lit() ? theme::panelLit
                        : theme::panel.faded(look == Look::Bare ? 0 : 1);
}

void drawFace(Ui& ui, Rect rect, const Button& spec, Feel feel) {
    TextStyle style = labelStyle(spec.look);
    const Message key = Message::verbatim(spec.key);
    if (spec.icon != Icon::None && rect.width < 1.8 * rect.height) {
        drawIcon(ui.canvas, spec.icon, rect.center(), std::min(iconSize, rect.height * 0.6), {style.color});
        if (feel.lit()) {
            ui.tooltip(rect, key.empty() ? spec.label : "{} ({})"_msg(spec.label, key));
        }
        return;
    }
    Rect inside = rect.inset(std::min(padding, rect.width / 10), 0);
    if (spec.icon != Icon::None) {
        drawIcon(ui.canvas, spec.icon, inside.cutLeft(iconSize, 10).center(), iconSize, {style.color});
    }
    TextStyle faint = keyStyle;
    faint.color = style.color.faded(0.62);
    if (spec.key.size() == 1 && std::isdigit(static_cast<unsigned char>(spec.key.front())) != 0) {
        // On a key's cap, or it would read as a count.
        const Rect cap = Rect::around(inside.cutRight(16, 8).center(), {20, 22});
        ui.canvas.outline(cap, style.color.faded(0.4), 5, 1);
        faint.align = Align::Center;
        ui.canvas.text(key, cap, faint);
    } else {
        inside.cutRight(ui.canvas.text(key, inside, faint).x, key.empty() ? 0 : 8);
    }
    style.align = key.empty() && spec.icon == Icon::None && !spec.alignLeft ? Align::Center : Align::Left;
    ui.canvas.text(spec.label, inside, style);
}

Rect row(Ui& ui, Rect rect, std::span<const Button> buttons, Align align, double gap,
         const std::function<double(const Button&)>& width) {
    const double gaps = gap * (static_cast<int>(buttons.size()) - 1);
    double natural = 0;
    for (const Button& each : buttons) {
        natural += width(each);
    }
    const double squeeze = std::min(1.0, (rect.width - gaps) / natural);
    const double total = natural * squeeze + gaps;
    const Rect taken{rect.x + (rect.width - total) * static_cast<int>(align) / 2, rect.y, total, rect.height};
    Rect rest = taken;
    for (const Button& each : buttons) {
        button(ui, rest.cutLeft(width(each) * squeeze, gap), each);
    }
    return taken;
}

} // namespace

void focusRing(Ui& ui, Rect rect, Feel feel, double radius) {
    if (feel.focused) {
        ui.canvas.outline(rect.inset(-3), theme::ivory, radius + 3, 2);
    }
}

void button(Ui& ui, Rect rect, const Button& spec) {
    // A disabled button stays declared, so that the focus and clicks do not fall through it.
    const Callback action = spec.enabled ? spec.action : [] {};
    const Feel feel = ui.add({spec.id.empty() ? spec.label.english() : spec.id, rect, action});
    if (!spec.key.empty()) {
        ui.shortcut(spec.key, action);
    }
    ui.canvas.faded(spec.enabled ? 1 : 0.38, [&] {
        ui.canvas.fill(rect, fillOf(spec.look, spec.enabled ? feel : Feel()), theme::radius);
        drawFace(ui, rect, spec, feel);
    });
    focusRing(ui, rect, feel);
}

double widthOf(Ui& ui, const Button& spec) {
    const double key = spec.key.empty() ? 0 : ui.canvas.measure(Message::verbatim(spec.key), keyStyle).x + 18;
    const double icon = spec.icon == Icon::None ? 0 : iconSize + 10;
    return std::max(112.0,
                    ui.canvas.measure(spec.label, labelStyle(spec.look)).x + key + icon + 2 * padding + 2);
}

Rect buttonRow(Ui& ui, Rect rect, std::span<const Button> buttons, Align align) {
    return row(ui, rect, buttons, align, theme::gap, [&](const Button& each) { return widthOf(ui, each); });
}

Rect iconRow(Ui& ui, Rect rect, std::span<const Button> buttons, Align align) {
    return row(ui, rect, buttons, align, 6, [&](const Button&) { return rect.height; });
}

Feel card(Ui& ui, const std::string& id, Rect rect, Callback action, bool chosen) {
    const Feel feel = ui.add({id, rect, std::move(action)});
    const double radius = std::min(theme::panelRadius, rect.height / 4);
    ui.canvas.fill(rect, feel.lit() || chosen ? theme::panelLit : theme::panel, radius);
    if (chosen) {
        ui.canvas.outline(rect, theme::gold, radius, 2);
    }
    focusRing(ui, rect, feel, radius);
    return feel;
}

void progressBar(Canvas& canvas, Rect rect, double part, Color color) {
    canvas.fill(rect, theme::panelLit, rect.height / 2);
    if (part > 0) {
        canvas.fill({rect.x, rect.y, std::max(rect.height, rect.width * std::min(part, 1.0)), rect.height},
                    color, rect.height / 2);
    }
}

Rect badge(Canvas& canvas, Point center, const Message& text, Color fill, double textSize) {
    const bool light = fill.alpha > 0.5 && fill.red + fill.green + fill.blue > 1.4;
    const TextStyle style{
        .size = textSize, .color = light ? theme::ink : theme::ivory, .bold = true, .align = Align::Center};
    const Rect rect = Rect::around(center, {canvas.measure(text, style).x + 1.4 * textSize, 1.9 * textSize});
    canvas.fill(rect, fill, rect.height / 2);
    canvas.text(text, rect, style);
    return rect;
}

void figure(Canvas& canvas, Rect rect, const Message& label, const Message& value, Color color) {
    canvas.text(label, rect.cutTop(20), {.size = 15, .color = theme::quiet, .align = Align::Right});
    canvas.text(value, rect, {.size = 27, .color = color, .bold = true, .align = Align::Right});
}

void errorBanner(Canvas& canvas, const Message& text) {
    if (text.empty()) {
        return;
    }
    const TextStyle style{.size = 17, .color = theme::ink, .lines = 3};
    constexpr double width = 900;
    const Rect box{canvas.bounds().center().x - width / 2, 84, width,
                   canvas.measure(text, style, width - 80).y + 24};
    canvas.fill(box, theme::coral, theme::radius);
    drawIcon(canvas, Icon::Warning, {box.x + 30, box.center().y}, 26, {theme::ink});
    canvas.text(text, {box.x + 60, box.y, width - 80, box.height}, style);
}

Rect sheet(Ui& ui, Point size, double shownAt) {
    ui.cover();
    const double part = easeOut(ui.progress(shownAt, theme::quick));
    const Rect rect = Rect::around(ui.canvas.bounds().center() + Point{0, 16 * (1 - part)}, size);
    ui.canvas.fill(ui.canvas.bounds(), theme::tableDark.darker(0.4).faded(0.68 * part));
    ui.canvas.glow(rect.moved({0, 8}), theme::black.faded(0.4 * part), 20, 30);
    ui.canvas.fill(rect, theme::sheet, 20);
    ui.canvas.outline(rect, theme::panel, 20, 1);
    return rect;
}

Rect header(Ui& ui, const Message& overline, const Message& title, const Button& back, double width) {
    Rect strip{theme::margin - 14, 22, ui.canvas.bounds().width - 2 * theme::margin + 14, 52};
    Button chevron = back;
    chevron.look = Look::Bare;
    chevron.icon = Icon::Back;
    button(ui, strip.cutLeft(38, 8).inset(0, 4), chevron);
    Rect words = strip.cutLeft(width, theme::gap);
    if (!overline.empty()) {
        ui.canvas.text(overline, words.cutTop(20), {.size = 15, .color = theme::quiet});
    }
    ui.canvas.text(title, words, {.size = 25, .bold = true});
    return strip;
}

Message grouped(long long number) {
    return Message::verbatim(fmt::format("{}", fmt::group_digits(number)));
}

Message minutesAndSeconds(long long seconds) {
    return Message::verbatim(fmt::format("{}:{:02}", seconds / 60, seconds % 60));
}

} // namespace lianqi::ui
