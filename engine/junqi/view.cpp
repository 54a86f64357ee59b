#include "engine/junqi/view.hpp"

namespace lianqi::junqi {

std::optional<SeenPiece> View::at(Station station) const {
    return ids[station] ? pieces[*ids[station]] : std::nullopt;
}

std::vector<Rank> View::losses(Seat seat) const {
    std::vector<Rank> lost;
    const auto note = [&](PieceId id) {
        if (pieces[id]->seat == seat && pieces[id]->rank) {
            lost.push_back(*pieces[id]->rank);
        }
    };
    for (const Entry& entry : log) {
        if (entry.defender && entry.outcome != Outcome::Won) {
            note(entry.mover);
        }
        if (entry.defender && entry.outcome != Outcome::Lost) {
            note(*entry.defender);
        }
    }
    return lost;
}

StationSet View::targets(Station from) const {
    const std::optional<SeenPiece> piece = at(from);
    return piece && piece->rank ? targetsOf(occupancy, from, *piece->rank) : StationSet();
}

MoveList View::legalMoves() const {
    StationSet movers;
    StationSet engineers;
    for (const Station station : isMyTurn() ? occupancy.of(standing.turn) - headquarters : StationSet()) {
        const Rank rank = *at(station)->rank;
        if (isMobile(rank)) {
            movers.insert(station);
        }
        if (rank == Rank::Engineer) {
            engineers.insert(station);
        }
    }
    return {occupancy, movers, engineers};
}

Message View::refusal(Move move) const {
    const std::optional<SeenPiece> piece = at(move.from);
    const bool others = piece && (!piece->rank || (viewer.seat && piece->seat != viewer.seat));
    if (others && standing.mode != Mode::Puzzle) {
        return "that is not your piece"_msg;
    }
    return refusalOf(standing, occupancy, Action::moving(move),
                     piece ? piece->rank.value_or(Rank::Flag) : Rank::Flag);
}

} // namespace lianqi::junqi
