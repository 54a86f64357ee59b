#pragma once

#include "game/editor/editor.hpp"

namespace lianqi::march {

std::unique_ptr<EditorTools> toolsFor(Editor& editor);

} // namespace lianqi::march
