#pragma once

#include "game/ui/widgets.hpp"

namespace lianqi::ui {

using OnNumber = std::function<void(int)>;

void segmented(Ui& ui, Rect rect, std::span<const Message> options, int chosen, const OnNumber& choose);
/// A value between a "less" and a "more" button. `step` gets -1 or 1.
void stepper(Ui& ui, const std::string& id, Rect rect, const Message& value, const OnNumber& step);
void slider(Ui& ui, const std::string& id, Rect rect, int value, int low, int high, const OnNumber& set);
void toggle(Ui& ui, const std::string& id, Rect rect, bool on, const std::function<void(bool)>& set);

/// Lays out labelled inputs, one under another.
class Form {
public:
    Form(Ui& ui, Rect area, double labelWidth, double rowHeight = theme::buttonHeight)
        : ui_(ui), rest_(area), labelWidth_(labelWidth), rowHeight_(rowHeight) {}

    Ui& ui() { return ui_; }
    /// The space below the last row.
    Rect& rest() { return rest_; }

    void heading(const Message& text);
    /// Draws the label, and gives the place for its input.
    Rect row(const Message& label, int lines = 1);

    void segmented(const Message& label, std::span<const Message> options, int chosen,
                   const OnNumber& choose);
    /// Steps round a list that is too long to show at once.
    void cycle(const Message& label, std::span<const Message> options, int chosen, const OnNumber& choose);
    void number(const Message& label, int value, int low, int high, const OnNumber& set);
    void toggle(const Message& label, bool on, const std::function<void(bool)>& set);

private:
    Ui& ui_;
    Rect rest_;
    double labelWidth_;
    double rowHeight_;
};

} // namespace lianqi::ui
