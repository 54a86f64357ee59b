#pragma once

#include <string>
#include <string_view>

#include "engine/junqi/piece.hpp"
#include "engine/junqi/station_set.hpp"

namespace lianqi::junqi {

/// A move of a piece.
struct Move {
    std::uint8_t from;
    std::uint8_t to;

    /// Uninitialised, so that a MoveList costs nothing to make.
    Move() = default;
    constexpr Move(Station start, Station end)
        : from(static_cast<std::uint8_t>(start)), to(static_cast<std::uint8_t>(end)) {}

    bool operator==(const Move&) const = default;
};

/// Anything that can stand in a game's list of moves.
struct Action {
    enum class Kind : std::uint8_t { Move, Pass, Resign, Draw };

    Kind kind = Kind::Pass;
    Move move{};
    Seat resigner = Seat::South;

    static constexpr Action moving(Move move) { return {Kind::Move, move}; }
    static constexpr Action pass() { return {Kind::Pass}; }
    static constexpr Action resignation(Seat seat) { return {.kind = Kind::Resign, .resigner = seat}; }
    static constexpr Action draw() { return {Kind::Draw}; }

    bool operator==(const Action&) const = default;
};

/// "g16-p10"
std::string moveName(Move move);

/// A move's name, "pass", "resign:west" or "draw".
std::string actionName(Action action);

/// Throws Error. Whether the action is legal is the caller's to check.
Action parseAction(std::string_view text);

} // namespace lianqi::junqi
