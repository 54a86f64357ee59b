#pragma once

#include "engine/junqi/piece.hpp"

namespace lianqi::junqi {

enum class Mode : std::uint8_t { Four, Duel, Puzzle };
inline constexpr Per<Mode, std::string_view, 3> modeNames{{"four", "duel", "puzzle"}};

/// Whose ranks a seat sees: 四暗, 双明 or 全明.
enum class See : std::uint8_t { Own, Partner, All };
inline constexpr Per<See, std::string_view, 3> seeNames{{"own", "partner", "all"}};

/// 0 or 1. Seats of one team are friends. Opposite seats are partners, except in a duel.
constexpr int teamOf(Seat seat, Mode mode) {
    return mode == Mode::Duel ? static_cast<int>(seat) >> 1 : static_cast<int>(seat) & 1;
}

/// South to West are the winner of a duel. Won and Stuck are for puzzles.
enum class Status : std::uint8_t {
    Playing,
    Draw,
    SouthNorth,
    EastWest,
    South,
    East,
    North,
    West,
    Won,
    Stuck
};
inline constexpr Per<Status, std::string_view, 10> statusNames{
    {"playing", "draw", "south-north", "east-west", "south", "east", "north", "west", "won", "stuck"}};

/// The status of a game that the seat's team has won.
constexpr Status victoryOf(Seat seat, Mode mode) {
    if (mode == Mode::Duel) {
        return static_cast<Status>(static_cast<int>(Status::South) + static_cast<int>(seat));
    }
    if (teamOf(seat, mode) == 1) {
        return Status::EastWest;
    }
    return mode == Mode::Puzzle ? Status::Won : Status::SouthNorth;
}

/// Whether a seat is in the game, or why not.
enum class Fate : std::uint8_t { Absent, Playing, FlagTaken, NoMoves, TooManyPasses, Resigned };

/// A seat is out at this pass, and the game is drawn at this move in a row without a fight.
inline constexpr int passLimit = 5;
inline constexpr int quietMoveLimit = 71;

/// How a game stands, apart from its pieces. Everyone knows all of it.
struct Standing {
    Mode mode = Mode::Four;
    Status status = Status::Playing;
    /// Means nothing once the game is over.
    Seat turn = Seat::South;
    PerSeat<Fate> fates{};
    PerSeat<int> passes{};
    int quietMoves = 0;

    bool over() const { return status != Status::Playing; }
    bool isPlaying(Seat seat) const { return fates[seat] == Fate::Playing; }
    bool areFriends(Seat one, Seat other) const { return teamOf(one, mode) == teamOf(other, mode); }
    bool hasWon(Seat seat) const { return status == victoryOf(seat, mode); }

    bool operator==(const Standing&) const = default;
};

} // namespace lianqi::junqi
