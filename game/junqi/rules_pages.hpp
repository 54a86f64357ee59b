#pragma once

#include "game/game.hpp"

namespace lianqi::junqi {

/// The illustrated rules. Their pictures come from the engine, so they cannot disagree with it.
std::vector<HelpPage> rulesPages(ui::Canvas& canvas);

} // namespace lianqi::junqi
