#pragma once

#include "game/app/dialogs.hpp"

namespace lianqi {

/// How a game ended.
struct Result {
    Message title;
    /// Absent where a game has no stars.
    std::optional<int> stars;
    /// A line under the title, such as "A new best!"
    Message remark;
    /// Up to four, each a label and its value.
    std::vector<std::pair<Message, Message>> figures;
    Buttons buttons;
};

void drawResult(ui::Ui& ui, const Result& result, double shownAt);

} // namespace lianqi
