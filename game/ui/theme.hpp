#pragma once

#include "game/platform/color.hpp"

namespace lianqi::theme {

inline constexpr Color tableLight = rgb(0x1f4a47);
inline constexpr Color tableDark = rgb(0x0d2124);
inline constexpr Color ivory = rgb(0xf4ecd8);
inline constexpr Color quiet = rgb(0x9fb8b0);
inline constexpr Color ink = rgb(0x15282a);
/// The one thing that matters now.
inline constexpr Color gold = rgb(0xffc857);
/// "You can."
inline constexpr Color mint = rgb(0x6fd3a8);
inline constexpr Color coral = rgb(0xff7a66);
inline constexpr Color white = rgb(0xffffff);
inline constexpr Color black = rgb(0x000000);

inline constexpr Color panel = white.faded(0.075);
inline constexpr Color panelLit = white.faded(0.15);
inline constexpr Color well = black.faded(0.22);
/// For what floats over the table.
inline constexpr Color sheet = rgb(0x1c3b3b);

inline constexpr double margin = 36;
inline constexpr double gap = 12;
inline constexpr double radius = 10;
inline constexpr double panelRadius = 16;
inline constexpr double buttonHeight = 44;

/// Seconds.
inline constexpr double quick = 0.14;
inline constexpr double gentle = 0.24;

} // namespace lianqi::theme
