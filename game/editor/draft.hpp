#pragma once

#include "engine/level/level.hpp"

namespace lianqi {

/// A level being edited, which may have faults, with unlimited undo.
class Draft {
public:
    explicit Draft(Level level);

    const Level& level() const { return states_[cursor_]; }
    /// As it would be saved.
    const std::string& text() const { return text_; }

    /// Changes in a row with the same `gesture`, such as a drag or typing in a field, are undone as one.
    void change(Level level, std::string_view gesture = {});
    void endGesture() { gesture_.clear(); }

    bool canUndo() const { return cursor_ > 0; }
    bool canRedo() const { return cursor_ + 1 < states_.size(); }
    void undo() { seek(cursor_ - 1); }
    void redo() { seek(cursor_ + 1); }

private:
    void seek(std::size_t state);

    std::vector<Level> states_;
    std::size_t cursor_ = 0;
    std::string text_;
    std::string gesture_;
};

/// With an id that no other level has.
Level withNewId(Level level);

} // namespace lianqi
