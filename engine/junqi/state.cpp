#include "engine/junqi/state.hpp"

namespace lianqi::junqi {
namespace {

/// Why an illegal move is so, in words that are true and the same whatever the piece's rank.
Message discreetRefusalOf(const Occupancy& occupancy, Move move) {
    const bool turns = turnsOnRailway(routeOf(Occupancy(), move));
    for (const Rank rank : {turns ? Rank::Engineer : Rank::Major, Rank::Major}) {
        if (Message why = refusalOf(occupancy, move, rank); !why.empty()) {
            return why;
        }
    }
    return "mines and flags never move"_msg;
}

} // namespace

State::State(Mode mode, const Placement& pieces, Seat turn)
    : occupancy_(mode), standing_{.mode = mode, .turn = turn} {
    for (Station station = 0; station < stationCount; ++station) {
        if (const std::optional<Piece> piece = pieces[station]) {
            place(station, *piece);
            standing_.fates[piece->seat] = Fate::Playing;
        }
    }
    judge();
}

std::optional<Piece> State::at(Station station) const {
    const std::optional<Seat> seat = occupancy_.seatAt(station);
    return seat ? std::optional(Piece{*seat, ranks_[station]}) : std::nullopt;
}

MoveList State::legalMoves() const {
    return {occupancy_, standing_.over() ? StationSet() : moversOf(standing_.turn), engineers_};
}

StationSet State::targets(Station from) const {
    return occupancy_.isEmpty(from) ? StationSet() : targetsOf(occupancy_, from, ranks_[from]);
}

Message State::refusal(Action action) const {
    Message why = refusalOf(standing_, occupancy_, action, ranks_[action.move.from]);
    const bool rankMayShow = !why.empty() && standing_.mode != Mode::Puzzle && !standing_.over() &&
                             action.kind == Action::Kind::Move &&
                             occupancy_.seatAt(action.move.from) == standing_.turn;
    if (rankMayShow) {
        return discreetRefusalOf(occupancy_, action.move);
    }
    return why;
}

Outcome State::play(Move move) {
    const Piece mover{standing_.turn, ranks_[move.from]};
    const Outcome outcome =
        occupancy_.isEmpty(move.to) ? Outcome::NoFight : fight(mover.rank, ranks_[move.to]);
    if (outcome == Outcome::NoFight) {
        lift(move.from);
        place(move.to, mover);
        standing_.quietMoves += standing_.mode == Mode::Puzzle ? 0 : 1;
    } else {
        attack(move, outcome);
    }
    putOutIfStranded(mover.seat);
    judge();
    nextTurn();
    return outcome;
}

Outcome State::play(Action action) {
    switch (action.kind) {
    case Action::Kind::Move:
        return play(action.move);
    case Action::Kind::Pass:
        if (++standing_.passes[standing_.turn] == passLimit) {
            putOut(standing_.turn, Fate::TooManyPasses);
        }
        judge();
        nextTurn();
        break;
    case Action::Kind::Resign:
        putOut(action.resigner, Fate::Resigned);
        judge();
        if (action.resigner == standing_.turn) {
            nextTurn();
        }
        break;
    case Action::Kind::Draw:
        standing_.status = Status::Draw;
        break;
    }
    return Outcome::NoFight;
}

void State::place(Station station, Piece piece) {
    occupancy_.add(station, piece.seat);
    ranks_[station] = piece.rank;
    if (isMobile(piece.rank) && !headquarters.contains(station)) {
        movers_.insert(station);
    }
    if (piece.rank == Rank::Engineer) {
        engineers_.insert(station);
    }
}

void State::lift(Station station) {
    occupancy_.remove(station);
    ranks_[station] = {};
    movers_.erase(station);
    engineers_.erase(station);
}

void State::attack(Move move, Outcome outcome) {
    const Piece attacker = *at(move.from);
    const Piece defender = *at(move.to);
    lift(move.from);
    if (outcome != Outcome::Lost) {
        lift(move.to);
    }
    if (outcome == Outcome::Won) {
        place(move.to, attacker);
    }
    standing_.quietMoves = 0;
    if (defender.rank == Rank::Flag) {
        putOut(defender.seat, Fate::FlagTaken);
    } else {
        putOutIfStranded(defender.seat);
    }
}

void State::putOut(Seat seat, Fate fate) {
    for (const Station station : occupancy_.of(seat)) {
        lift(station);
    }
    standing_.fates[seat] = fate;
}

void State::putOutIfStranded(Seat seat) {
    if (standing_.mode == Mode::Puzzle) {
        return;
    }
    // Any move starts with a step to a neighbour, and a camp counts even while it is taken.
    const StationSet closed = occupancy_.ofTeam(occupancy_.teamOf(seat)) - camps;
    for (const Station from : moversOf(seat)) {
        if (!(stations[from].neighbours - closed).empty()) {
            return;
        }
    }
    putOut(seat, Fate::NoMoves);
}

void State::judge() {
    if (standing_.mode == Mode::Puzzle) {
        judgePuzzle();
        return;
    }
    // A seat that is still in has its flag, so a team is in while it has any piece.
    const bool firstIn = !occupancy_.ofTeam(0).empty();
    const bool secondIn = !occupancy_.ofTeam(1).empty();
    if (firstIn != secondIn) {
        standing_.status = victoryOf(occupancy_.ownerOf(occupancy_.all().first()), standing_.mode);
    } else if (!firstIn || standing_.quietMoves == quietMoveLimit) {
        standing_.status = Status::Draw;
    }
}

void State::judgePuzzle() {
    for (const Station station : occupancy_.ofTeam(1)) {
        if (ranks_[station] == Rank::Flag) {
            standing_.status = legalMoves().empty() ? Status::Stuck : Status::Playing;
            return;
        }
    }
    standing_.status = Status::Won;
}

void State::nextTurn() {
    if (standing_.mode == Mode::Puzzle || standing_.over()) {
        return;
    }
    do {
        standing_.turn = seatAfter(standing_.turn);
    } while (!standing_.isPlaying(standing_.turn));
}

} // namespace lianqi::junqi
