#include "engine/junqi/odds/career.hpp"

#include "engine/junqi/odds/sight.hpp"

namespace lianqi::junqi {
namespace {

/// Replays the log on a board without ranks.
class Chronicler {
public:
    explicit Chronicler(const View& view) : occupancy_(view.standing.mode) {
        for (const std::optional<SeenPiece>& piece : view.pieces) {
            if (piece) {
                occupancy_.add(piece->id, piece->seat);
                ids_[piece->id] = piece->id;
                careers_.of[piece->id].station = piece->id;
            }
        }
        for (const Entry& entry : view.log) {
            if (entry.isMove()) {
                record(entry);
            }
            for (const PieceId flag : entry.flagsShown) {
                careers_.flagsShown[view.pieces[flag]->seat] = flag;
            }
            for (const Seat seat : entry.putOut) {
                for (const Station station : occupancy_.of(seat)) {
                    lift(station);
                }
            }
        }
    }

    const Careers& careers() const { return careers_; }

private:
    Career& at(Station station) { return careers_.of[ids_[station]]; }

    Look lookOf(PieceId id) const {
        const Career& career = careers_.of[id];
        const bool atBack = career.moves == 0 && stations[id].row >= zoneRows - 2;
        if (career.wins() > 0) {
            return atBack ? Look::BackVictor : career.wins() > 1 ? Look::Champion : Look::Victor;
        }
        if (career.moves > 0) {
            return Look::Moved;
        }
        if (atBack) {
            return headquarters.contains(id) ? Look::Headquarters : Look::Back;
        }
        return stations[id].row == 0 ? Look::Front : Look::Middle;
    }

    void lift(Station station) {
        occupancy_.remove(station);
        victors_.erase(station);
        lately_.erase(station);
    }

    void record(const Entry& entry) {
        const Move move = entry.action.move;
        const int team = occupancy_.teamOf(entry.seat);
        noteSpared(entry);
        Career& mover = careers_.of[entry.mover];
        if (entry.defender) {
            noteFight(entry);
        }
        mover.lastMoveTurn = ++careers_.turns[entry.seat];
        mover.firstMoveTurn = mover.moves++ == 0 ? mover.lastMoveTurn : mover.firstMoveTurn;
        mover.rode = mover.rode || entry.route.size() > 2;
        mover.station = move.to;

        const StationSet feared = victors_ & occupancy_.ofTeam(1 - team);
        const bool hunted =
            !camps.contains(move.from) && !(sightFrom(occupancy_, move.from) & feared).empty();
        lift(move.from);
        if (entry.defender && entry.outcome != Outcome::Lost) {
            lift(move.to);
        }
        if (!mover.dead) {
            occupancy_.add(move.to, entry.seat);
            ids_[move.to] = entry.mover;
        }
        lately_ -= occupancy_.of(entry.seat);
        if (!occupancy_.isEmpty(move.to)) {
            lately_.insert(move.to);
            victors_ |= at(move.to).wins() > 0 ? StationSet::of(move.to) : StationSet();
        }
        noteSurroundings(entry, hunted);
    }

    void noteSpared(const Entry& entry) {
        for (const Station target :
             (lately_ - camps) & occupancy_.ofTeam(1 - occupancy_.teamOf(entry.seat))) {
            if (target == entry.action.move.to) {
                continue;
            }
            for (const Station idler : sightFrom(occupancy_, target) & occupancy_.of(entry.seat)) {
                ++(victors_.contains(target) ? at(idler).victorsSpared : at(idler).spared);
            }
        }
    }

    void noteFight(const Entry& entry) {
        Career& attacker = careers_.of[entry.mover];
        Career& defender = careers_.of[*entry.defender];
        attacker.lastTarget = lookOf(*entry.defender);
        defender.lastAssailant = lookOf(entry.mover);
        if (attacker.firstTarget == Look::None) {
            attacker.firstTarget = attacker.lastTarget;
            attacker.movesBeforeAttack = attacker.moves;
        }
        attacker.lastAttack = defender.lastDefence = entry.outcome;
        attacker.dead = entry.outcome != Outcome::Won;
        defender.dead = entry.outcome != Outcome::Lost;
        attacker.attacksWon += attacker.dead ? 0 : 1;
        defender.defencesWon += defender.dead ? 0 : 1;
    }

    void noteSurroundings(const Entry& entry, bool hunted) {
        const Station to = entry.action.move.to;
        const StationSet sight = sightFrom(occupancy_, to) - headquarters;
        if (entry.defender) {
            for (const Station backer : sight& occupancy_.of(entry.seat)) {
                ++at(backer).backings;
            }
            return;
        }
        const int team = occupancy_.teamOf(entry.seat);
        const StationSet enemies = sight & occupancy_.ofTeam(1 - team);
        const bool stalks = !(enemies & victors_).empty();
        Career& mover = careers_.of[entry.mover];
        mover.sorties += !enemies.empty() && !camps.contains(to) ? 1 : 0;
        mover.stalks += stalks && !hunted ? 1 : 0;
        mover.flights += hunted && (!stalks || camps.contains(to)) ? 1 : 0;
        mover.escorts += (sight & victors_ & occupancy_.ofTeam(team)).empty() ? 0 : 1;
    }

    Careers careers_;
    Occupancy occupancy_;
    PerStation<PieceId> ids_{};
    StationSet victors_;
    /// Where each seat's last move ended, if a piece still stands there.
    StationSet lately_;
};

} // namespace

Careers careersOf(const View& view) {
    return Chronicler(view).careers();
}

} // namespace lianqi::junqi
