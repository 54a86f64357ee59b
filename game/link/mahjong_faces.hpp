#pragma once

#include "game/link/tile_theme.hpp"

namespace lianqi::link {

/// The three suits, the winds, the dragons and two flowers. Neighbours in the list look least alike.
std::array<Face, kindCount> mahjongFaces();

} // namespace lianqi::link
