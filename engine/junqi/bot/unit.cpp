#include "engine/junqi/bot/unit.hpp"

namespace lianqi::junqi {
namespace {

/// An attack that seems this many points good is always made, and one that seems as bad never.
constexpr float hesitation = 6;

constexpr RankTable eitherOf(const Per<Outcome, RankTable, 4>& tables, Outcome outcome) {
    RankTable table{};
    for (const Rank rank : allRanks) {
        table[rank] = tables[outcome][rank] + tables[Outcome::BothDied][rank];
    }
    return table;
}

constexpr RankTable defenderDies = eitherOf(fightTables.byDefender, Outcome::Won);
constexpr RankTable attackerDies = eitherOf(fightTables.byDefender, Outcome::Lost);
constexpr RankTable attackerKills = eitherOf(fightTables.byAttacker, Outcome::Won);
constexpr RankTable attackerPerishes = eitherOf(fightTables.byAttacker, Outcome::Lost);

RankVector prizeOf(const Identity& piece, const RankVector& odds, const Stakes& stakes) {
    return mixed(defenderDies, odds * piece.worth) - mixed(attackerDies, odds) * stakes.foeWorth +
           mobileRanks * piece.lure;
}

} // namespace

Stakes::Stakes(const RankVector& own, const RankVector& foes) : foeWorth(foes) {
    for (const Rank rank : allRanks) {
        bites[rank] = higher(attackerKills[rank] * foes - attackerPerishes[rank] * own[rank], {});
    }
}

Unit::Unit(const Identity& identity, const Stakes& stakes)
    : Identity(identity),
      falls(chanceAttacking(odds, Outcome::Won)),
      prize(prizeOf(identity, odds, stakes)),
      bite(mixed(stakes.bites, odds)),
      stops(mixed(attackerKills, odds)) {
    const RankVector seeming = prizeOf(identity, looks, stakes) * (0.5F / hesitation);
    tempts = lower(higher(seeming + RankVector::filled(0.5F), {}), mobileRanks);
}

} // namespace lianqi::junqi
