#pragma once

#include "engine/junqi/movement.hpp"

namespace lianqi::junqi {

using Placement = PerStation<std::optional<Piece>>;

/// The whole truth about a game, and all its rules. A plain value: copy it to look ahead.
class State {
public:
    /// The seats that have pieces play, and `turn` is one of them.
    State(Mode mode, const Placement& pieces, Seat turn);

    const Standing& standing() const { return standing_; }
    const Occupancy& occupancy() const { return occupancy_; }

    std::optional<Piece> at(Station station) const;
    /// For a station that is taken.
    Rank rankAt(Station station) const { return ranks_[station]; }

    /// The seat's pieces that are not mines, flags or in a headquarters.
    StationSet moversOf(Seat seat) const { return occupancy_.of(seat) & movers_; }

    /// The moves of the seat whose turn it is; none once the game is over.
    MoveList legalMoves() const;

    /// Where the piece on a station could go, whoever's turn it is.
    StationSet targets(Station from) const;

    /// Why an action is illegal. Empty if it is legal. Outside puzzles the words never depend on a rank, so
    /// anyone may read them; View::refusal tells a piece's owner more.
    Message refusal(Action action) const;

    /// Both take only what is legal.
    Outcome play(Move move);
    Outcome play(Action action);

    bool operator==(const State&) const = default;

private:
    void place(Station station, Piece piece);
    void lift(Station station);
    void attack(Move move, Outcome outcome);
    void putOut(Seat seat, Fate fate);
    void putOutIfStranded(Seat seat);
    void judge();
    void judgePuzzle();
    void nextTurn();

    Occupancy occupancy_;
    StationSet movers_;
    StationSet engineers_;
    PerStation<Rank> ranks_{};
    Standing standing_;
};

} // namespace lianqi::junqi
