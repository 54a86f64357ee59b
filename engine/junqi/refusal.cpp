#include <algorithm>

#include "engine/junqi/movement.hpp"

namespace lianqi::junqi {
namespace {

Message whyItStays(Station from, Rank rank) {
    if (!isMobile(rank)) {
        return rank == Rank::Mine ? "mines never move"_msg : "a flag never moves"_msg;
    }
    return headquarters.contains(from) ? "a piece in a headquarters never moves"_msg : Message();
}

Message whyOutOfReach(const Occupancy& occupancy, Move move, Rank rank) {
    if (!railway.contains(move.from) || !railway.contains(move.to)) {
        return "off the railway, a piece goes one step along a road"_msg;
    }
    if (rank == Rank::Engineer) {
        return "every railway route there is blocked"_msg;
    }
    const Route ifClear = routeOf(Occupancy(), move);
    if (turnsOnRailway(ifClear)) {
        return "only an engineer can turn on the railway"_msg;
    }
    const auto blocker = std::find_if(ifClear.begin() + 1, ifClear.end(),
                                      [&](Station stop) { return !occupancy.isEmpty(stop); });
    return "the railway is blocked at {}"_msg(stationName(*blocker));
}

Message whyNotTurn(const Standing& standing, const Occupancy& occupancy, Station from) {
    const std::optional<Seat> owner = occupancy.seatAt(from);
    if (!owner) {
        return "there is no piece on {}"_msg(stationName(from));
    }
    if (*owner == standing.turn) {
        return {};
    }
    return standing.mode == Mode::Puzzle
               ? "only south moves in a puzzle"_msg
               : "that piece is {}'s, and it is {}'s turn"_msg(titleOf(*owner), titleOf(standing.turn));
}

} // namespace

Message refusalOf(const Occupancy& occupancy, Move move, Rank rank) {
    if (targetsOf(occupancy, move.from, rank).contains(move.to)) {
        return {};
    }
    if (Message stays = whyItStays(move.from, rank); !stays.empty()) {
        return stays;
    }
    if (move.from == move.to) {
        return "the piece is already there"_msg;
    }
    if (const std::optional<Seat> other = occupancy.seatAt(move.to)) {
        if (occupancy.teamAt(move.to) == occupancy.teamAt(move.from)) {
            return other == occupancy.seatAt(move.from) ? "your own piece stands there"_msg
                                                        : "your partner's piece stands there"_msg;
        }
        if (camps.contains(move.to)) {
            return "a camp protects that piece"_msg;
        }
    }
    return whyOutOfReach(occupancy, move, rank);
}

Message refusalOf(const Standing& standing, const Occupancy& occupancy, Action action, Rank rank) {
    if (standing.over()) {
        return standing.status == Status::Stuck ? "no piece can move"_msg : "the game is already over"_msg;
    }
    if (action.kind == Action::Kind::Move) {
        const Message notTurn = whyNotTurn(standing, occupancy, action.move.from);
        return notTurn.empty() ? refusalOf(occupancy, action.move, rank) : notTurn;
    }
    if (standing.mode == Mode::Puzzle) {
        return "a puzzle has no passing, resigning or drawing"_msg;
    }
    if (action.kind == Action::Kind::Resign && !standing.isPlaying(action.resigner)) {
        return "{} is not in the game"_msg(titleOf(action.resigner));
    }
    return {};
}

} // namespace lianqi::junqi
