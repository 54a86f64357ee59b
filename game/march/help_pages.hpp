#pragma once

#include "game/game.hpp"

namespace lianqi::march {

std::vector<HelpPage> helpPages(App& app);

} // namespace lianqi::march
