#pragma once

#include "engine/link/gravity.hpp"
#include "game/net/contest.hpp"

namespace lianqi::link {

/// What the lobby knows of a race: not its tiles, which nobody sees before the start.
struct Bill {
    int width = 0;
    int height = 0;
    Gravity gravity = Gravity::None;
};

/// Reads a room's `about`. Throws Error.
Bill readBill(const Field& about);

const net::Contest& contest();

} // namespace lianqi::link
