#pragma once

#include "game/ui/ui.hpp"

namespace lianqi {

class App;

/// One page of the program. Only the top of the App's stack is drawn and updated.
class Screen {
public:
    explicit Screen(App& app) : app_(app) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// Draws from the screen's state, and declares its controls. State changes belong in their callbacks.
    virtual void draw(ui::Ui& ui) = 0;

    /// Called at least 25 times a second, whether or not frames are drawn. Ask the App for one if need be.
    virtual void update() {}

    /// It has come to the top: for the first time, or again.
    virtual void onShown() {}
    /// Another screen covers it, or it is closing, or the program is.
    virtual void onHidden() {}
    virtual void onFocusLost() {}

    /// The player wants to quit. A screen with unsaved work asks first.
    virtual void confirmLeaving(const Callback& leave) { leave(); }

protected:
    App& app() const { return app_; }

private:
    App& app_;
};

} // namespace lianqi
