#include "engine/junqi/odds/deductions.hpp"

#include <algorithm>

#include "engine/junqi/layout.hpp"
#include "engine/junqi/odds/roll_call.hpp"

// Each piece starts with the ranks that its first station allows, and loses those that the log contradicts: a
// piece that moved is no mine, one that died and showed no flag was no marshal. Two rules then tie pieces
// together, and are applied in turn until nothing changes. A rank stays possible only if the other piece in
// each of its fights has some rank that gives the outcome seen, and only if the rest of its army can still be
// made up from the other pieces.

namespace lianqi::junqi {
namespace {

constexpr RankSet marshal = RankSet::of(Rank::Marshal);
constexpr RankSet flag = RankSet::of(Rank::Flag);
constexpr RankSet mine = RankSet::of(Rank::Mine);

/// For each outcome and attacker, the defenders that give it.
constexpr auto defendersFor = [] {
    Per<Outcome, PerRank<RankSet>, 4> table{};
    for (const Rank attacker : allRanks) {
        for (const Rank defender : allRanks) {
            table[fight(attacker, defender)][attacker].bits |= RankSet::of(defender).bits;
        }
    }
    return table;
}();

RankSet ranksAllowed(const View& view, const SeenPiece& piece) {
    const StationInfo& start = stations[piece.id];
    const bool atHome = start.zone == piece.seat;
    RankSet ranks = RankSet::all();
    if (view.standing.mode == Mode::Puzzle) {
        return ranks;
    }
    if (!atHome || start.kind != StationKind::Headquarters) {
        ranks = ranks - flag;
    }
    if (!atHome || start.row < zoneRows - 2) {
        ranks = ranks - mine;
    }
    return view.fromOpening && start.row == 0 ? ranks - RankSet::of(Rank::Bomb) : ranks;
}

class Detective {
public:
    Detective(const View& view, Knowledge knowledge) : view_(view) {
        for (const Entry& entry : view.log) {
            for (const PieceId shown : entry.flagsShown) {
                marshalFell_[view.pieces[shown]->seat] = true;
            }
        }
        PerSeat<Army> armies;
        for (const std::optional<SeenPiece>& piece : view.pieces) {
            if (piece) {
                armies[piece->seat].pieces.reserve(armySize);
                armies[piece->seat].pieces.push_back(piece->id);
            }
        }
        for (const Seat seat : allSeats) {
            meet(seat, std::move(armies[seat]), knowledge == Knowledge::Common && view.see != See::All);
        }
    }

    Deductions conclude() && {
        for (const Entry& entry : view_.log) {
            if (entry.isMove()) {
                witness(entry);
            }
        }
        std::vector<RollCall> rollCalls(found_.armies.begin(), found_.armies.end());
        for (PerStation<RankSet> before{}; before != found_.possible;) {
            before = found_.possible;
            for (const Fight& fight : found_.fights) {
                explain(fight);
            }
            for (RollCall& rollCall : rollCalls) {
                rollCall.narrow(found_.possible);
            }
        }
        return std::move(found_);
    }

private:
    bool isPuzzle() const { return view_.standing.mode == Mode::Puzzle; }

    bool shows(const Army& army, Rank rank) const {
        return std::ranges::any_of(army.pieces, [&](PieceId id) { return view_.pieces[id]->rank == rank; });
    }

    void meet(Seat seat, Army army, bool veiled) {
        const bool flagTaken = view_.standing.fates[seat] == Fate::FlagTaken;
        const bool beganWithoutMarshal =
            shows(army, Rank::Flag) && !shows(army, Rank::Marshal) && !marshalFell_[seat] && !flagTaken;
        const bool flagOpen = marshalFell_[seat] || flagTaken || beganWithoutMarshal;
        bool anyHidden = false;
        for (const PieceId id : army.pieces) {
            const SeenPiece& piece = *view_.pieces[id];
            const bool known = piece.rank && (!veiled || (piece.rank == Rank::Flag && flagOpen));
            found_.possible[id] =
                known ? RankSet::of(*piece.rank)
                      : ranksAllowed(view_, piece) - (beganWithoutMarshal ? marshal : RankSet());
            anyHidden = anyHidden || !known;
        }
        // A flag that is hidden, or was until a marshal died, proves that the army began with its marshal.
        const bool beganWithMarshal = !flagOpen || marshalFell_[seat];
        army.missing = RankSet::all() - flag - (beganWithMarshal ? marshal : RankSet());
        if (anyHidden && !isPuzzle() && army.missingCount() >= 0) {
            found_.armies.push_back(std::move(army));
        }
    }

    /// Only a view that no game can give would leave a piece with no rank at all.
    void narrow(PieceId id, RankSet ranks) {
        if (const RankSet left = found_.possible[id] & ranks; !left.empty()) {
            found_.possible[id] = left;
        }
    }

    void witness(const Entry& entry) {
        narrow(entry.mover, RankSet::all() - mine - flag);
        if (entry.route.size() > 2 && found_.possible[entry.mover].size() > 1 &&
            turnsOnRailway(entry.route)) {
            narrow(entry.mover, RankSet::of(Rank::Engineer));
        }
        if (!entry.defender) {
            return;
        }
        found_.fights.push_back({entry.mover, *entry.defender, entry.outcome});
        // A flag that is taken is shown, and so is already known.
        narrow(*entry.defender, RankSet::all() - flag);
        if (entry.outcome != Outcome::Won) {
            mourn(entry.mover, entry);
        }
        if (entry.outcome != Outcome::Lost) {
            mourn(*entry.defender, entry);
        }
    }

    void mourn(PieceId dead, const Entry& entry) {
        const auto isOwnFlag = [&](PieceId id) { return view_.pieces[id]->seat == view_.pieces[dead]->seat; };
        if (std::ranges::any_of(entry.flagsShown, isOwnFlag)) {
            narrow(dead, marshal);
        } else if (!isPuzzle()) {
            narrow(dead, RankSet::all() - marshal);
        }
    }

    void explain(const Fight& fight) {
        RankSet attackers;
        RankSet defenders;
        for (const Rank rank : found_.possible[fight.attacker]) {
            const RankSet matches = defendersFor[fight.outcome][rank] & found_.possible[fight.defender];
            attackers = attackers | (matches.empty() ? RankSet() : RankSet::of(rank));
            defenders = defenders | matches;
        }
        narrow(fight.attacker, attackers);
        narrow(fight.defender, defenders);
    }

    const View& view_;
    PerSeat<bool> marshalFell_{};
    Deductions found_;
};

} // namespace

Deductions deduce(const View& view, Knowledge knowledge) {
    return Detective(view, knowledge).conclude();
}

} // namespace lianqi::junqi
