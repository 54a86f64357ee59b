#pragma once

#include "engine/junqi/layout.hpp"
#include "engine/junqi/standing.hpp"
#include "game/net/contest.hpp"

namespace lianqi::junqi {

/// What the lobby knows of a table's game.
struct Bill {
    Mode mode = Mode::Four;
    See see = See::Own;
    std::chrono::seconds clock{};
    /// For each chair: its seat, and whether its player sets up the army.
    std::vector<std::pair<Seat, bool>> seats;
};

/// Reads a room's `about`. Throws Error.
Bill readBill(const Field& about);

/// A player's preparation is a layout file. Throws Error.
Layout readArmy(const Json& preparation);

const net::Contest& contest();

} // namespace lianqi::junqi
