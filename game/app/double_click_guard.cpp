#include "game/app/double_click_guard.hpp"

#include <utility>

namespace lianqi {

bool DoubleClickGuard::admits(const Event& event, App& app) {
    if (event.kind == Event::Kind::Key) {
        pressedAt_ = ui::longAgo;
    }
    if (event.kind != Event::Kind::Press || app.finished()) {
        return true;
    }
    const bool repeated = app.now() < pressedAt_ + 0.3 && (event.at - place_).length() < 6;
    const auto before = std::exchange(pressedOn_, {&app.top(), app.ui().hovered()});
    pressedAt_ = app.now();
    place_ = event.at;
    return !repeated || before == pressedOn_;
}

} // namespace lianqi
