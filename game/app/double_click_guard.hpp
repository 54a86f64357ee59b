#pragma once

#include "game/app/app.hpp"

namespace lianqi {

/// The second half of a double click is not meant for what the first half brought up in the same place.
class DoubleClickGuard {
public:
    bool admits(const Event& event, App& app);

private:
    /// The screen, and the control on it.
    std::pair<const Screen*, std::string> pressedOn_;
    double pressedAt_ = ui::longAgo;
    Point place_;
};

} // namespace lianqi
