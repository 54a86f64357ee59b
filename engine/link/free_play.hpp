#pragma once

#include <chrono>

#include "engine/level/level.hpp"
#include "engine/link/gravity.hpp"

namespace lianqi::link {

enum class Difficulty { Easy, Normal, Hard };

inline constexpr int minFreeSide = 2;

/// All that decides a free-play board.
struct FreePlay {
    /// From `minFreeSide` to `maxSide`.
    int width = 14;
    int height = 6;
    Gravity gravity = Gravity::None;
    Difficulty difficulty = Difficulty::Normal;
    /// Up to `maxSeed`.
    Seed number = 1;

    bool operator==(const FreePlay&) const = default;
};

/// A level still to be dealt, with `number` as its seed and a time limit that suits its size. If the area is
/// odd, the middle cell is a gap. It has no id, and its title is its code.
Level freePlayLevel(const FreePlay& options);

/// A code to share, such as "L1-18x8-H1-48213": the dealer's version, the size, the difficulty's initial with
/// the gravity's number, and the deal's number.
std::string dealCode(const FreePlay& options);

/// Reads a code in any case and with any spaces. Throws Error, also for another version of the dealer.
FreePlay parseDealCode(std::string_view code);

/// The same for everyone on that date. Boards grow harder from Monday to Sunday.
FreePlay dailyBoard(std::chrono::year_month_day date);

} // namespace lianqi::link
