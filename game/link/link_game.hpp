#pragma once

#include "game/game.hpp"

namespace lianqi::link {

const Game& game();

} // namespace lianqi::link
