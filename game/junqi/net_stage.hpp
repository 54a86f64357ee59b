#pragma once

#include "game/net/screens/stage.hpp"

namespace lianqi::junqi {

const net::Stage& stage();

} // namespace lianqi::junqi
