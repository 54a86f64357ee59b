#include "engine/junqi/puzzle/siege.hpp"

#include "engine/core/random.hpp"

namespace lianqi::junqi::puzzle {

std::size_t Hash::operator()(const StationSet& set) const {
    return scrambled(set.words[0] + scrambled(set.words[1] + set.words[2]));
}

std::size_t Hash::operator()(const Situation& situation) const {
    std::size_t hash = (*this)(situation.enemies);
    for (const StationSet& places : situation.places) {
        hash = hash * 31 + (*this)(places);
    }
    return hash;
}

Siege::Siege(const State& state)
    : state_(state),
      start_{state.occupancy().ofTeam(1)},
      walls_(state.occupancy().ofTeam(0) - state.moversOf(Seat::South)) {
    for (const Station enemy : start_.enemies) {
        if (state.rankAt(enemy) == Rank::Flag) {
            flags_.insert(enemy);
        }
    }
    for (const Station station : state.moversOf(Seat::South)) {
        start_.places.push_back(StationSet::of(station));
        ranks_.push_back(state.rankAt(station));
        StationSet& prey = prey_.emplace_back();
        StationSet& easyPrey = easyPrey_.emplace_back();
        for (const Station enemy : start_.enemies - camps) {
            const Outcome outcome = fight(ranks_.back(), state.rankAt(enemy));
            if (outcome != Outcome::Lost) {
                prey.insert(enemy);
            }
            if (outcome == Outcome::Won && !headquarters.contains(enemy)) {
                easyPrey.insert(enemy);
            }
        }
    }
}

StationSet Siege::fallWith(Station enemy) const {
    const Occupancy& occupancy = state_.occupancy();
    return flags_.contains(enemy) ? occupancy.of(occupancy.ownerOf(enemy)) : StationSet::of(enemy);
}

StationSet Siege::blockersIn(const Situation& situation) {
    StationSet blockers;
    for (const StationSet& places : situation.places) {
        if (!places.empty() && places == StationSet::of(places.first())) {
            blockers |= places;
        }
    }
    return blockers;
}

StationSet Siege::targets(const Situation& situation, int mover) const {
    const StationSet friends = walls_ | blockersIn(situation);
    return reachOf(situation.places[mover] - headquarters, friends | situation.enemies, isEngineer(mover)) -
           friends - (situation.enemies & camps);
}

Situation Siege::after(Situation situation, const Step& step) const {
    situation.places[step.mover] = step.to;
    if (const Station target = step.to.first(); situation.enemies.contains(target)) {
        const Outcome outcome = fight(ranks_[step.mover], state_.rankAt(target));
        if (outcome != Outcome::Won) {
            situation.places[step.mover] = {};
        }
        if (outcome != Outcome::Lost) {
            situation.enemies -= fallWith(target);
        }
    }
    return situation;
}

Distances::Distances(Station target, bool engineer, const StationSet& walls, const StationSet& stops) {
    // Every move can be made backwards, except one into a headquarters.
    StationSet layer = StationSet::of(target);
    StationSet closed = walls | headquarters | layer;
    while (!(layer = reachOf(layer, walls | stops, engineer) - closed).empty()) {
        layers_.push_back(layer);
        closed |= layer;
    }
}

int Distances::from(const StationSet& places) const {
    for (int moves = 1; moves <= farthest(); ++moves) {
        if (!(at(moves) & places).empty()) {
            return moves;
        }
    }
    return unreachable;
}

} // namespace lianqi::junqi::puzzle
