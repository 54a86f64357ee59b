#pragma once

#include "game/game.hpp"

namespace lianqi::slide {

const Game& game();

} // namespace lianqi::slide
