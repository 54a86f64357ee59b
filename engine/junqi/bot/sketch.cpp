#include "engine/junqi/bot/sketch.hpp"

#include <algorithm>

namespace lianqi::junqi {
namespace {

constexpr float discountEachTurn = 0.98F;
/// Peril doubles with each step that an enemy takes, and in a search it always finds the step. Without this,
/// the further the bot looked, the more it would huddle round its flag.
constexpr float hazeEachTurn = 0.8F;
constexpr float victoryWorth = 500;
constexpr RankVector flagAlone = RankVector::of(RankSet::of(Rank::Flag));

/// What is known of a piece after a fight that it survived. Its enemy knows what it lost.
Identity survivor(Identity identity, const RankVector& odds, const RankVector& chanceOfLooks) {
    identity.odds = odds;
    identity.looks = normalised(identity.looks * chanceOfLooks + odds * 1e-6F);
    return identity;
}

} // namespace

Endings endingsOf(const RankVector& attacker, const RankVector& defender) {
    const RankVector soldier = defender - defender * flagAlone;
    const auto ending = [&](Outcome outcome) {
        const RankVector attackers = attacker * chanceAttacking(soldier, outcome);
        return Ending{attackers.sum(), outcome, false, normalised(attackers),
                      normalised(soldier * chanceDefending(attacker, outcome))};
    };
    Endings endings{
        ending(Outcome::Won), ending(Outcome::Lost), ending(Outcome::BothDied),
        Ending{attacker.sum() * defender[Rank::Flag], Outcome::BothDied, true, normalised(attacker)}};
    std::ranges::sort(endings, {}, &Ending::chance);
    return endings;
}

Sketch::Sketch(const Outlook& outlook)
    : outlook_(&outlook),
      occupancy_(outlook.view.occupancy),
      movers_(outlook.movers),
      engineers_(outlook.engineers),
      turn_(outlook.seat),
      haze_(1 / hazeEachTurn) {
    for (const Station station : occupancy_.all()) {
        units_[station] = &*outlook.units[station];
    }
    for (const Station station : movers_) {
        count(station, true);
    }
}

void Sketch::pass() {
    discount_ *= discountEachTurn;
    haze_ *= hazeEachTurn;
    do {
        turn_ = seatAfter(turn_);
    } while (!isPlaying(turn_) && !over());
}

void Sketch::step(Move move) {
    const bool engineer = engineers_.contains(move.from);
    lift(move.from);
    place(move.to, turn_, at(move.from), engineer);
    if (headquarters.contains(move.to)) {
        charge(turn_, at(move.to).meanWorth());
    }
    finishTurn();
}

void Sketch::attack(Move move, const Ending& ending, Aftermath& aftermath) {
    const Unit& attacker = at(move.from);
    const Unit& defender = at(move.to);
    const Seat victim = occupancy_.ownerOf(move.to);
    const bool engineer = engineers_.contains(move.from);
    const bool victimCouldMove = !(movers_ & occupancy_.of(victim)).empty();
    const int team = occupancy_.teamOf(turn_);
    lift(move.from);
    lift(move.to);
    charge(victim, defender.lure);
    // A piece that enters a headquarters never moves again.
    if (ending.outcome != Outcome::Won || headquarters.contains(move.to)) {
        charge(turn_, dot(ending.attacker, attacker.worth));
    }
    if (ending.outcome == Outcome::Lost) {
        Identity holder =
            survivor(defender, ending.defender, chanceDefending(ending.attacker, Outcome::Lost));
        holder.lure = 0;
        place(move.to, victim, aftermath[0].emplace(holder, outlook_->stakes[1 - team]), false);
    } else {
        charge(victim, dot(ending.defender, defender.worth));
    }
    if (ending.outcome == Outcome::Won) {
        const Identity victor =
            survivor(attacker, ending.attacker, chanceAttacking(ending.defender, Outcome::Won));
        place(move.to, turn_, aftermath[0].emplace(victor, outlook_->stakes[team]), engineer);
    }
    if (ending.takesFlag || (victimCouldMove && (movers_ & occupancy_.of(victim)).empty())) {
        putOut(victim);
    } else if (defender.odds[Rank::Flag] > 0) {
        findFlag(victim, move.to, aftermath[1]);
    }
    finishTurn();
}

void Sketch::finishTurn() {
    if ((movers_ & occupancy_.of(turn_)).empty()) {
        putOut(turn_);
    }
    pass();
}

void Sketch::place(Station station, Seat seat, const Unit& unit, bool engineer) {
    occupancy_.add(station, seat);
    units_[station] = &unit;
    if (!headquarters.contains(station) && unit.canMove()) {
        movers_.insert(station);
        count(station, true);
    }
    if (engineer) {
        engineers_.insert(station);
    }
}

void Sketch::lift(Station station) {
    if (movers_.contains(station)) {
        count(station, false);
    }
    occupancy_.remove(station);
    movers_.erase(station);
    engineers_.erase(station);
}

void Sketch::count(Station station, bool arriving) {
    const Unit& unit = at(station);
    const int team = occupancy_.teamAt(station);
    const RankVector odds = unit.odds * (arriving ? 1.0F : -1.0F);
    score_ += signOf(team) * dot(odds, outlook_->places[team][station]);
    for (const Seat seat : allSeats) {
        const Siege& siege = outlook_->sieges[seat];
        Front& front = fronts_[seat];
        if (occupancy_.teamOf(seat) != team) {
            front.peril = front.peril + odds * siege.peril[station];
        } else if (siege.posts[station] > 0) {
            const RankVector slips =
                (RankVector::filled(1) - unit.stops * siege.posts[station]) * (1 - siege.blocks[station]);
            front.gaps = arriving ? front.gaps * slips : front.gaps / slips;
        }
    }
}

void Sketch::charge(Seat seat, float loss) {
    score_ -= signOf(occupancy_.teamOf(seat)) * loss * discount_;
}

void Sketch::putOut(Seat seat) {
    for (const Station station : occupancy_.of(seat)) {
        lift(station);
    }
    const bool last = occupancy_.ofTeam(occupancy_.teamOf(seat)).empty();
    charge(seat, outlook_->worth.ofSeat[seat] + (last ? victoryWorth : 0));
}

void Sketch::findFlag(Seat seat, Station decoy, std::optional<Unit>& room) {
    for (const Station other : (headquarters & zones[seat] & occupancy_.of(seat)) - StationSet::of(decoy)) {
        Identity flag = at(other);
        flag.odds = flag.looks = flagAlone;
        units_[other] = &room.emplace(flag, outlook_->stakes[occupancy_.teamOf(seat)]);
    }
}

} // namespace lianqi::junqi
