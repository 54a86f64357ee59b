#include "engine/junqi/bot/outlook.hpp"

#include <algorithm>
#include <cmath>

#include "engine/junqi/bot/charts.hpp"
#include "engine/junqi/odds/inference.hpp"

namespace lianqi::junqi {
namespace {

constexpr int rounds = 10;

/// By piece id.
struct Guesses {
    PerStation<RankVector> odds;
    PerStation<RankVector> looks;
};

/// The enemy knows more of a victor than the table does, since it knows what it lost.
void recallVictims(const View& view, const Deductions& deductions, Guesses& guesses) {
    for (const Fight& fight : deductions.fights) {
        if (fight.outcome == Outcome::BothDied) {
            continue;
        }
        const bool won = fight.outcome == Outcome::Won;
        const PieceId victor = won ? fight.attacker : fight.defender;
        if (view.pieces[victor]->station) {
            const RankVector chance = won ? chanceAttacking(guesses.odds[fight.defender], fight.outcome)
                                          : chanceDefending(guesses.odds[fight.attacker], fight.outcome);
            guesses.looks[victor] = normalised(guesses.looks[victor] * chance);
        }
    }
}

Guesses guess(const View& view, const Temperament& temperament) {
    PerStation<RankVector> leanings;
    leanings.fill(RankVector::filled(1));
    if (temperament.readsHabits) {
        leanings = leaningsOf(cluesOf(view, careersOf(view)), fittedWeights());
    }
    const Deductions deductions = deduce(view);
    Guesses guesses{infer(deductions, leanings, rounds),
                    infer(deduce(view, Knowledge::Common), leanings, rounds / 2)};
    recallVictims(view, deductions, guesses);
    return guesses;
}

float spreadOf(const RankVector& odds, const RankVector& worth) {
    const RankVector error = worth - RankVector::filled(dot(odds, worth));
    return std::sqrt(dot(odds, error * error));
}

} // namespace

Outlook::Outlook(const View& seen, const Temperament& character, Request request)
    : view(seen),
      temperament(character),
      seat(*seen.viewer.seat),
      team(seen.occupancy.teamOf(seat)),
      lull(static_cast<float>(seen.standing.quietMoves) / quietMoveLimit) {
    heed(request);
    const Guesses guesses = guess(view, temperament);
    worth = worthOf(view, guesses.odds, temperament);
    stakes = {Stakes(worth.ofRank[0], worth.ofRank[1]), Stakes(worth.ofRank[1], worth.ofRank[0])};
    // A team that is far behind is glad of a draw, and one that is ahead must fight before it comes.
    const float drive = 1 + prospectOf(view, guesses.odds, team);
    urgency_ = temperament.impatience * drive * lull * lull * lull;
    enrol(guesses.odds, guesses.looks);
    drawCharts(*this);
}

void Outlook::heed(Request request) {
    const Seat asker = opposite(seat);
    const Seat target = seatAfter(asker, request == Request::AttackLeft ? 3 : 1);
    if (request == Request::Defend) {
        zeal.fill(0.1F);
        vigilance = 3;
    } else if (request != Request::None && view.standing.isPlaying(target)) {
        zeal[target] = 2.5F;
        zeal[opposite(target)] = 0.1F;
    }
}

Identity Outlook::identityAt(Station station, const PerStation<RankVector>& odds) const {
    const Seat owner = view.occupancy.ownerOf(station);
    const int side = view.occupancy.teamOf(owner);
    Identity identity{.odds = odds[*view.ids[station]], .worth = worth.ofRank[side]};
    if (side != team) {
        const float appetite =
            temperament.boldness + temperament.curiosity * spreadOf(identity.odds, identity.worth);
        identity.lure = appetite * zeal[owner] + urgency_;
    }
    if (headquarters.contains(station)) {
        identity.worth = {};
        identity.worth[Rank::Flag] = worth.ofSeat[owner];
    }
    for (const Station door : view.occupancy.of(owner) & headquarters & stations[station].neighbours) {
        identity.worth[Rank::Mine] += temperament.doorMineWorth * odds[*view.ids[door]][Rank::Flag];
    }
    return identity;
}

void Outlook::enrol(const PerStation<RankVector>& odds, const PerStation<RankVector>& looks) {
    for (const Station station : view.occupancy.all()) {
        const int side = view.occupancy.teamAt(station);
        Identity identity = identityAt(station, odds);
        const float known = side == team ? temperament.paranoia : 1;
        identity.looks = identity.odds * known + looks[*view.ids[station]] * (1 - known);
        units[station].emplace(identity, stakes[side]);
        if (!headquarters.contains(station) && units[station]->canMove()) {
            movers.insert(station);
        }
        if (identity.odds[Rank::Engineer] > 0.5F) {
            engineers.insert(station);
        }
    }
}

} // namespace lianqi::junqi
