#pragma once

#include "game/profile/profile.hpp"

namespace lianqi::link::settings {

inline const Setting<std::string> theme{"link-theme", "garden"};
/// Whether a level's own theme comes before the player's.
inline constexpr Setting<bool> levelThemes{"link-level-themes", true};
inline constexpr Setting<bool> relaxed{"link-relaxed"};
/// The code of the last free game, whose options the next one starts from.
inline const Setting<std::string> lastFreePlay{"link-free-play"};

} // namespace lianqi::link::settings
