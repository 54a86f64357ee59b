#include "game/ui/inputs.hpp"

namespace lianqi::ui {
namespace {

/// -1 or 1 for the Left or Right key, else 0.
int sideways(const Event& event) {
    return event.kind != Event::Kind::Key ? 0 : event.text == "Left" ? -1 : event.text == "Right" ? 1 : 0;
}

} // namespace

void segmented(Ui& ui, Rect rect, std::span<const Message> options, int chosen, const OnNumber& choose) {
    ui.canvas.fill(rect, theme::well, theme::radius + 2);
    const int count = static_cast<int>(options.size());
    for (int index = 0; index < count; ++index) {
        button(ui, rect.inset(3).column(index, count, 2),
               {.label = options[index],
                // With nothing to do, the chosen one leaves Enter to the screen's main button.
                .action = index == chosen ? Callback() : [=] { choose(index); },
                .look = index == chosen ? Look::Chosen : Look::Bare});
    }
}

void stepper(Ui& ui, const std::string& id, Rect rect, const Message& value, const OnNumber& step) {
    const auto handle = [=](const Event& event) {
        if (const int direction = sideways(event)) {
            step(direction);
            return true;
        }
        return false;
    };
    focusRing(ui, rect, ui.add({id, rect, [=] { step(1); }, handle}));
    ui.canvas.fill(rect, theme::well, theme::radius);
    for (const int direction : {-1, 1}) {
        const Rect end = (direction < 0 ? rect.cutLeft(rect.height) : rect.cutRight(rect.height)).inset(3);
        const Feel feel = ui.add({.id = id + (direction < 0 ? " less" : " more"),
                                  .area = end,
                                  .activate = [=] { step(direction); },
                                  .focusable = false});
        ui.canvas.fill(end, feel.hovered ? theme::panelLit : theme::panel, theme::radius - 2);
        drawIcon(ui.canvas, direction < 0 ? Icon::Back : Icon::Forward, end.center(), 18, {theme::ivory});
    }
    ui.canvas.text(value, rect, {.align = Align::Center});
}

void slider(Ui& ui, const std::string& id, Rect rect, int value, int low, int high, const OnNumber& set) {
    constexpr double knob = 10;
    const Rect track = Rect::around(rect.center(), {rect.width - 2 * knob, 8});
    const bool dragging = ui.dragging(id);
    const auto handle = [=](const Event& event) {
        const bool pointed =
            event.kind == Event::Kind::Press || (event.kind == Event::Kind::Move && dragging);
        if (!pointed && sideways(event) == 0) {
            return false;
        }
        const double wanted =
            pointed ? std::lerp(low, high, (event.at.x - track.x) / track.width) : value + sideways(event);
        set(std::clamp(static_cast<int>(std::lround(wanted)), low, high));
        return true;
    };
    const Feel feel = ui.add({id, rect, {}, handle});
    const double part = high > low ? 1.0 * (value - low) / (high - low) : 0;
    progressBar(ui.canvas, track, part, theme::mint);
    ui.canvas.disc({track.x + track.width * part, track.center().y}, feel.lit() ? knob + 1 : knob,
                   theme::ivory);
    focusRing(ui, rect, feel);
}

void toggle(Ui& ui, const std::string& id, Rect rect, bool on, const std::function<void(bool)>& set) {
    const Rect track = Rect::around(rect.cutRight(56).center(), {56, 30});
    const Feel feel = ui.add({id, track.inset(-6), [=] { set(!on); }});
    ui.canvas.fill(track, (on ? theme::mint : theme::panelLit).lighter(feel.hovered ? 0.2 : 0), 15);
    const Point knob = track.center() + Point{on ? 13.0 : -13.0, 0};
    ui.canvas.disc(knob, 12, theme::ivory);
    if (on) {
        drawIcon(ui.canvas, Icon::Check, knob, 15, {theme::ink});
    }
    focusRing(ui, track, feel, 15);
}

void Form::heading(const Message& text) {
    ui_.canvas.text(text, rest_.cutTop(30, 4), {.size = 16, .color = theme::gold, .bold = true});
}

Rect Form::row(const Message& label, int lines) {
    constexpr double extraLine = 24;
    Rect strip = rest_.cutTop(rowHeight_ + (lines - 1) * extraLine, rowHeight_ / 5);
    ui_.canvas.text(label, strip.cutLeft(labelWidth_, theme::gap).cutTop(rowHeight_),
                    {.size = std::min(18.0, rowHeight_ * 0.45)});
    return strip;
}

void Form::segmented(const Message& label, std::span<const Message> options, int chosen,
                     const OnNumber& choose) {
    ui::segmented(ui_, row(label), options, chosen, choose);
}

void Form::cycle(const Message& label, std::span<const Message> options, int chosen, const OnNumber& choose) {
    const int count = static_cast<int>(options.size());
    stepper(ui_, label.english(), row(label), options[chosen],
            [=](int step) { choose((chosen + step + count) % count); });
}

void Form::number(const Message& label, int value, int low, int high, const OnNumber& set) {
    stepper(ui_, label.english(), row(label), grouped(value),
            [=](int step) { set(std::clamp(value + step, low, high)); });
}

void Form::toggle(const Message& label, bool on, const std::function<void(bool)>& set) {
    Rect strip = rest_.cutTop(rowHeight_, rowHeight_ / 5);
    ui::toggle(ui_, label.english(), strip.cutRight(56, theme::gap), on, set);
    ui_.canvas.text(label, strip, {.size = std::min(18.0, rowHeight_ * 0.45)});
}

} // namespace lianqi::ui
