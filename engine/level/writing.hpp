#pragma once

#include "engine/level/level.hpp"
#include "engine/level/pack.hpp"

namespace lianqi {

/// A level's file, tidy and in the canonical spelling.
std::string toText(const Level& level);

/// A pack.json with the pack's title and order.
std::string toText(const Pack& pack);

} // namespace lianqi
