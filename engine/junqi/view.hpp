#pragma once

#include "engine/junqi/log.hpp"

namespace lianqi::junqi {

/// Whose eyes a view is for.
struct Viewer {
    std::optional<Seat> seat;
    bool seesAll = false;

    static constexpr Viewer at(Seat seat) { return {seat}; }
    /// Sees only what is open to all.
    static constexpr Viewer spectator() { return {}; }
    static constexpr Viewer everything() { return {.seesAll = true}; }

    bool operator==(const Viewer&) const = default;
};

struct SeenPiece {
    PieceId id = 0;
    Seat seat = Seat::South;
    /// None while it is hidden. Dying does not show a rank; the end of the game does.
    std::optional<Rank> rank;
    /// None once it has left the board.
    std::optional<Station> station;

    bool operator==(const SeenPiece&) const = default;
};

/// All that one viewer may know. What is hidden is not in here, so whoever gets only a view cannot peek.
struct View {
    Viewer viewer;
    See see = See::Own;
    /// Whether the game began with whole armies, legally set up.
    bool fromOpening = false;
    Standing standing;
    Occupancy occupancy;
    /// Every piece that began the game, by id.
    PerStation<std::optional<SeenPiece>> pieces{};
    /// The id of the piece on each station.
    PerStation<std::optional<PieceId>> ids{};
    std::vector<Entry> log;

    std::optional<SeenPiece> at(Station station) const;

    /// Whether the game is going on and the viewer's seat is to move.
    bool isMyTurn() const { return !standing.over() && viewer.seat == standing.turn; }

    /// The ranks that a seat has lost in fights, in order, as far as the viewer sees them.
    std::vector<Rank> losses(Seat seat) const;

    /// Where a piece could go, whoever's turn it is. Empty if its rank is hidden.
    StationSet targets(Station from) const;

    /// The viewer's moves. None unless it is its turn.
    MoveList legalMoves() const;

    /// A shortest route to one of a piece's targets.
    Route route(Move move) const { return routeOf(occupancy, move); }

    /// Why the move cannot be made now. Empty if it can.
    Message refusal(Move move) const;

    bool operator==(const View&) const = default;
};

} // namespace lianqi::junqi
