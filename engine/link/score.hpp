#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "engine/core/millis.hpp"
#include "engine/level/level.hpp"
#include "engine/link/setup.hpp"

namespace lianqi::link {

inline constexpr int matchPoints = 100;
/// A match this soon after the last continues a combo, and each link of it earns more, up to a limit.
inline constexpr Millis comboWindow = 5'000;
inline constexpr int comboPoints = 20;
inline constexpr int maxComboBonus = 100;
inline constexpr int hintCost = 150;
inline constexpr int shuffleCost = 300;

/// How a game stands. Speed scores only through combos, so stars mean the same without the countdown.
struct Tally {
    int score = 0;
    /// What the last move earned; negative for a shuffle.
    int lastPoints = 0;
    /// The matches in the running combo, or 0 once it has lapsed.
    int combo = 0;
    int bestCombo = 0;
    Millis comboLapsesAt = 0;
    /// Absent if the level has no time limit. It stops falling when the board is cleared.
    std::optional<Millis> timeLeft;
    /// The relaxed setting ignores this and `timeLeft`; the score does not depend on them.
    bool timedOut = false;
};

/// `moves` are in their canonical spelling, and `times` says when each was made. A move without a time, as
/// in a typed file, takes no time and makes no combo.
Tally tally(const Setup& setup, std::span<const std::string> moves, std::span<const Millis> times,
            int hintsUsed, Millis now);

/// For a level without `stars`. Three take about four matches in five made in combo, and no help.
Stars defaultStars(const Setup& setup);

} // namespace lianqi::link
