#pragma once

#include "game/profile/profile.hpp"

namespace lianqi::junqi::settings {

/// Deductions on the hidden pieces, and their odds.
inline constexpr Setting<bool> assist{"junqi-assist", true};

/// How long a computer player lets the last move be seen, in seconds: slow, steady and brisk.
inline constexpr std::array paces{1.3, 0.6, 0.1};
inline constexpr Setting<int> pace{"junqi-pace", 1};

inline int paceIn(const Profile& profile) {
    return profile.get(pace, 0, paces.size() - 1);
}

} // namespace lianqi::junqi::settings
