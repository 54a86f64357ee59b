#include "game/editor/draft.hpp"

#include "engine/level/writing.hpp"
#include "game/profile/places.hpp"

namespace lianqi {

Draft::Draft(Level level) : states_{std::move(level)}, text_(toText(states_.front())) {}

void Draft::change(Level level, std::string_view gesture) {
    std::string text = toText(level);
    if (text == text_) {
        return;
    }
    if (gesture.empty() || gesture != gesture_) {
        ++cursor_;
    }
    states_.resize(cursor_);
    states_.push_back(std::move(level));
    text_ = std::move(text);
    gesture_ = gesture;
}

void Draft::seek(std::size_t state) {
    cursor_ = state;
    text_ = toText(level());
    endGesture();
}

Level withNewId(Level level) {
    level.id = std::string(level.setup->rules().name) + '-' + uniqueName();
    return level;
}

} // namespace lianqi
