#pragma once

#include "game/game.hpp"

namespace lianqi::link {

std::vector<HelpPage> helpPages(App& app);

/// Four small boards, with lines of no turn up to three, laid out in `columns`.
void drawTurnRule(App& app, Rect area, int columns);

} // namespace lianqi::link
