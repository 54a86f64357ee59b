#pragma once

#include "game/game.hpp"

namespace lianqi::slide {

std::vector<HelpPage> helpPages(App& app);

} // namespace lianqi::slide
