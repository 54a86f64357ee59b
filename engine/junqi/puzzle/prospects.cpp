#include "engine/junqi/puzzle/prospects.hpp"

// When moves cost nothing, a mover is as good as anywhere that it can walk to, and taking an enemy without
// dying never does harm. So all such enemies are taken at once, and the only choices left are the sacrifices.

namespace lianqi::junqi::puzzle {
namespace {

StationSet neighboursOf(const StationSet& places) {
    StationSet neighbours;
    for (const Station station : places) {
        neighbours |= stations[station].neighbours;
    }
    return neighbours;
}

/// Spreads the places over the stations that are not closed, and gives all that they then touch.
StationSet spread(StationSet& places, const StationSet& closed) {
    StationSet touched;
    for (StationSet layer = places -= headquarters; !layer.empty(); places |= layer) {
        touched |= neighboursOf(layer);
        layer = touched - places - closed - headquarters;
    }
    return touched;
}

} // namespace

std::optional<Step> Prospects::firstAttack(Situation situation) {
    std::optional<Step> first;
    for (StationSet before; before != situation.enemies;) {
        before = situation.enemies;
        for (int mover = 0; mover < siege_.moverCount(); ++mover) {
            const std::optional<Step> attack = roam(situation, mover);
            first = first ? first : attack;
        }
    }
    if (siege_.isWon(situation)) {
        return first;
    }
    const std::optional<Step> sacrifice = soundSacrifice(situation);
    return sacrifice && first ? first : sacrifice;
}

/// Lets the mover walk everywhere and take the easy prey that it touches. Gives one of those attacks.
std::optional<Step> Prospects::roam(Situation& situation, int mover) const {
    const StationSet prey = spread(situation.places[mover], siege_.walls() | situation.enemies) &
                            situation.enemies & siege_.easyPreyOf(mover);
    if (prey.empty()) {
        return std::nullopt;
    }
    const StationSet flags = prey & siege_.flagsIn(situation);
    for (const Station enemy : prey) {
        situation.enemies -= siege_.fallWith(enemy);
    }
    return Step{mover, StationSet::of((flags.empty() ? prey : flags).first())};
}

std::optional<Step> Prospects::soundSacrifice(const Situation& situation) {
    if (const auto known = sacrifices_.find(situation); known != sacrifices_.end()) {
        return known->second;
    }
    effort_.keep(situation.bytes());
    std::optional<Step>& found = sacrifices_[situation];
    if (isHopeless(situation)) {
        return found;
    }
    const StationSet flags = siege_.flagsIn(situation);
    for (const StationSet& worthwhile : {flags, situation.enemies - flags - headquarters}) {
        for (int mover = 0; mover < siege_.moverCount(); ++mover) {
            for (const Station enemy :
                 neighboursOf(situation.places[mover]) & worthwhile & siege_.preyOf(mover)) {
                const Step attack{mover, StationSet::of(enemy)};
                const Situation next = siege_.after(situation, attack);
                if (effort_.spend() && (siege_.isWon(next) || firstAttack(next))) {
                    return found = attack;
                }
            }
        }
    }
    return found;
}

/// Whether a flag would stay out of reach even if no mover ever died.
bool Prospects::isHopeless(Situation situation) const {
    for (StationSet before; before != situation.enemies && !siege_.isWon(situation);) {
        before = situation.enemies;
        for (int mover = 0; mover < siege_.moverCount(); ++mover) {
            const StationSet closed = siege_.walls() | (situation.enemies - siege_.preyOf(mover));
            for (const Station enemy :
                 spread(situation.places[mover], closed) & before & siege_.preyOf(mover)) {
                situation.enemies -= siege_.fallWith(enemy);
            }
        }
    }
    return !siege_.isWon(situation);
}

} // namespace lianqi::junqi::puzzle
