#pragma once

#include "game/net/screens/stage.hpp"

namespace lianqi::link {

const net::Stage& stage();

} // namespace lianqi::link
