#pragma once

#include "game/editor/editor.hpp"

namespace lianqi::link {

std::unique_ptr<EditorTools> toolsFor(Editor& editor);

} // namespace lianqi::link
