#pragma once

#include <array>
#include <string_view>

#include "engine/core/message.hpp"

namespace lianqi::link {

enum class Gravity {
    None,
    Down,
    Up,
    Left,
    Right,
    InHorizontal,
    OutHorizontal,
    InVertical,
    OutVertical,
    In,
    Out
};

/// As level files spell them, in the enumeration's order.
inline constexpr std::array<std::string_view, 11> gravityNames{
    "none",           "down",        "up",           "left", "right", "in-horizontal",
    "out-horizontal", "in-vertical", "out-vertical", "in",   "out"};

/// What gravity does along one axis. Back is left or up, and Forward is right or down.
enum class Pull { None, Back, Forward, Inward, Outward };

struct Pulls {
    Pull horizontal = Pull::None;
    Pull vertical = Pull::None;
};

constexpr Pulls pullsOf(Gravity gravity) {
    using enum Pull;
    constexpr std::array<Pulls, gravityNames.size()> pulls{{{None, None},
                                                            {None, Forward},
                                                            {None, Back},
                                                            {Back, None},
                                                            {Forward, None},
                                                            {Inward, None},
                                                            {Outward, None},
                                                            {None, Inward},
                                                            {None, Outward},
                                                            {Inward, Inward},
                                                            {Outward, Outward}}};
    return pulls[static_cast<int>(gravity)];
}

/// A few words for a player, such as "Tiles fall down".
Message gravityLabel(Gravity gravity);

} // namespace lianqi::link
