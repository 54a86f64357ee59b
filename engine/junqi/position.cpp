#include "engine/junqi/position.hpp"

#include <algorithm>

#include "engine/junqi/setup.hpp"

namespace lianqi::junqi {

Position::Position(const Setup& setup)
    : state_(setup.mode, setup.pieces, setup.firstToMove()),
      see_(setup.see),
      fromOpening_(setup.isOpening()),
      pieces_(setup.pieces) {
    for (Station station = 0; station < stationCount; ++station) {
        ids_[station] = static_cast<std::uint8_t>(station);
    }
    for (const Seat seat : allSeats) {
        flagShown_[seat] = std::ranges::count(pieces_, Piece{seat, Rank::Marshal}) == 0;
    }
}

View Position::view(Viewer viewer) const {
    View view = glance(viewer);
    view.log = log_.entries();
    return view;
}

void Position::play(Action action) {
    if (const Message refusal = state_.refusal(action); !refusal.empty()) {
        throw Error(refusal);
    }
    const Standing before = state_.standing();
    Entry entry;
    if (action.kind == Action::Kind::Move) {
        entry = playMove(action.move);
    } else {
        state_.play(action);
    }
    entry.action = action;
    entry.seat = action.kind == Action::Kind::Resign ? action.resigner : before.turn;
    for (const Seat seat : allSeats) {
        if (state_.standing().fates[seat] != before.fates[seat]) {
            entry.putOut.push_back(seat);
        }
    }
    log_.add(std::move(entry));
}

Entry Position::playMove(Move move) {
    Entry entry{.route = routeOf(state_.occupancy(), move), .mover = ids_[move.from]};
    if (!state_.occupancy().isEmpty(move.to)) {
        entry.defender = ids_[move.to];
    }
    entry.outcome = state_.play(move);
    if (entry.outcome != Outcome::Lost) {
        ids_[move.to] = ids_[move.from];
    }
    const auto showFlagIfMarshal = [&](PieceId dead) {
        const auto [seat, rank] = *pieces_[dead];
        if (rank == Rank::Marshal && !std::exchange(flagShown_[seat], true)) {
            const auto flag = std::ranges::find(pieces_, Piece{seat, Rank::Flag});
            if (flag != pieces_.end()) {
                entry.flagsShown.push_back(static_cast<PieceId>(flag - pieces_.begin()));
            }
        }
    };
    if (entry.defender && entry.outcome != Outcome::Won) {
        showFlagIfMarshal(entry.mover);
    }
    if (entry.defender && entry.outcome != Outcome::Lost) {
        showFlagIfMarshal(*entry.defender);
    }
    return entry;
}

bool Position::seesArmy(Viewer viewer, Seat seat) const {
    const Standing& standing = state_.standing();
    return viewer.seesAll || see_ == See::All || standing.over() || viewer.seat == seat ||
           (see_ == See::Partner && viewer.seat && standing.areFriends(*viewer.seat, seat));
}

View Position::glance(Viewer viewer) const {
    View view{viewer, see_, fromOpening_, state_.standing(), state_.occupancy()};
    for (PieceId id = 0; id < stationCount; ++id) {
        if (!pieces_[id]) {
            continue;
        }
        const auto [seat, rank] = *pieces_[id];
        const bool flagKnown = flagShown_[seat] || view.standing.fates[seat] == Fate::FlagTaken;
        const bool seen = seesArmy(viewer, seat) || (rank == Rank::Flag && flagKnown);
        view.pieces[id] = SeenPiece{id, seat, seen ? std::optional(rank) : std::nullopt};
    }
    for (const Station station : view.occupancy.all()) {
        view.ids[station] = ids_[station];
        view.pieces[ids_[station]]->station = station;
    }
    return view;
}

std::unique_ptr<lianqi::Position> Position::clone() const {
    return std::make_unique<Position>(*this);
}

std::string Position::play(std::string_view move) {
    const Action action = parseAction(move);
    play(action);
    return actionName(action);
}

std::string Position::status() const {
    return std::string(statusNames[state_.standing().status]);
}

} // namespace lianqi::junqi
