#pragma once

#include "engine/level/level.hpp"
#include "engine/link/position.hpp"
#include "game/net/limits.hpp"

// The rules of a race, which host and guests share. Everyone gets the same deal, and the first to clear it
// wins. There are no hints, no undo and no time limit, and a board is shuffled only when it has no match
// left.
namespace lianqi::link {

inline constexpr net::Time countdownTime = std::chrono::seconds(3);
/// How long the others may go on once someone has won.
inline constexpr net::Time runOutTime = std::chrono::seconds(30);

/// What everyone knows of one racer.
struct Lane {
    int tilesLeft = 0;
    /// On the race's clock, when the board was cleared.
    std::optional<net::Time> time;
    bool gaveUp = false;

    bool running() const { return !time && !gaveUp; }
    bool operator==(const Lane&) const = default;
};

/// The lanes' numbers from first to last: by time, then by the tiles left, with those who gave up at the end.
std::vector<int> ranking(std::span<const Lane> lanes);

/// When the race closes, once someone has cleared the board.
std::optional<net::Time> closingTime(std::span<const Lane> lanes);

/// The board that a dealt level starts with, and nothing that a race does without.
Level raceLevel(const Level& level);

/// Throws Error.
net::Time readRaceTime(const Field& field);

/// As `Position::play`, under the rules of a race.
std::string playInRace(Position& position, std::string_view move);

} // namespace lianqi::link
