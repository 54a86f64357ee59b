#pragma once

#include "game/editor/editor.hpp"

namespace lianqi {

/// The keys that every level has: its words, id, seed and stars.
void drawLevelForm(Editor& editor, ui::Form& form);

} // namespace lianqi
