#pragma once

#include "game/editor/editor.hpp"

namespace lianqi::slide {

std::unique_ptr<EditorTools> toolsFor(Editor& editor);

} // namespace lianqi::slide
