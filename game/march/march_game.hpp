#pragma once

#include "game/game.hpp"

namespace lianqi::march {

const Game& game();

} // namespace lianqi::march
