#pragma once

#include "game/profile/profile.hpp"

/// The settings of the whole program. Each game declares its own.
namespace lianqi::settings {

/// "en", "zh", or empty for the system's.
inline const Setting<std::string> language{"language"};
inline constexpr int maxVolume = 10;
inline constexpr Setting<int> volume{"volume", 7};
inline constexpr Setting<bool> muted{"muted"};
inline constexpr Setting<bool> reducedMotion{"reduced-motion"};
inline constexpr Setting<bool> fullScreen{"full-screen"};

} // namespace lianqi::settings
