#pragma once

#include "game/ui/ui.hpp"

namespace lianqi::ui {

/// A window onto something taller, moved by the wheel, its bar, the page keys, or the keyboard's focus.
class Scroller {
public:
    /// `draw` gets the whole content's place, and can skip what lies well outside the canvas's visible part.
    void show(Ui& ui, const std::string& id, Rect area, double contentHeight,
              const std::function<void(Rect)>& draw);

    /// Shows equal cells, and draws only those near the window, however many there are.
    void grid(Ui& ui, const std::string& id, Rect area, int count, int columns, double cellHeight, double gap,
              const std::function<void(int index, Rect)>& drawCell);

    void scrollTo(double offset) { offset_ = offset; }

private:
    void drawBar(Ui& ui, const std::string& id, Rect area, double contentHeight);

    double offset_ = 0;
};

} // namespace lianqi::ui
