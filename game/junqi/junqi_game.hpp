#pragma once

#include "game/game.hpp"

namespace lianqi::junqi {

const Game& game();

} // namespace lianqi::junqi
