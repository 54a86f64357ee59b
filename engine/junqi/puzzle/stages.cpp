#include "engine/junqi/puzzle/stages.hpp"

#include <algorithm>
#include <numeric>

// Enemies only ever leave the board. So if movers do not block one another, none need move until it sets out
// for its next kill, and then it takes a shortest way. A win is a list of kills, and between two of them
// every mover stands where it began or where it last killed. Such a situation is a stage. Stages are few, and
// a depth-first search remembers for each the bounds that it has proved.
//
// In real play, movers stray from those stations. The lists of kills are still the same, and only the way to
// each mover's first kill differs, by at most the number of moves that it has strayed. So the stages' own
// bounds dismiss nearly all lists, and the others are added up with the true distances.

namespace lianqi::junqi::puzzle {

/// Looks for the lists of kills that fit in a number of moves, from a situation in which movers have strayed.
class Stages::Inquiry {
public:
    Inquiry(Stages& stages, const Progress& progress, const Situation& situation)
        : stages_(stages), places_(situation.places), strayed_(progress.strayed) {}

    /// Those of the watched mover's `open` places from which no list fits. With no mover watched, it is all
    /// of them or none.
    StationSet useless(Stage& stage, int moves, int watched, StationSet open) {
        const int head = std::reduce(strayed_.begin(), strayed_.end());
        if (moves < 0 || !stages_.canWin(stage, moves + head) || !stages_.effort_.spend()) {
            return open;
        }
        if (head == 0 || stage.atMost == 0) {
            return {};
        }
        for (Attack& attack : stages_.attacksFrom(stage)) {
            if (open.empty() || attack.moves >= moves + head + 1) {
                break;
            }
            const int strayed = std::exchange(strayed_[attack.mover], 0);
            if (attack.mover == watched && strayed > 0) {
                open = uselessFor(stage, attack, moves, open);
            } else if (const int cost = strayed == 0 ? attack.moves
                                                     : distancesOf(stage, attack).from(places_[attack.mover]);
                       cost <= moves) {
                open = useless(stages_.stageAfter(stage, attack), moves - cost, watched, open);
            }
            strayed_[attack.mover] = strayed;
        }
        return open;
    }

private:
    StationSet uselessFor(const Stage& stage, Attack& attack, int moves, StationSet open) {
        const Distances& distances = distancesOf(stage, attack);
        for (int cost = 1; cost <= std::min(moves, distances.farthest()); ++cost) {
            const StationSet places = distances.at(cost) & open;
            if (places.empty()) {
                continue;
            }
            if (!useless(stages_.stageAfter(stage, attack), moves - cost, attack.mover, places).empty()) {
                break;
            }
            open -= places;
        }
        return open;
    }

    const Distances& distancesOf(const Stage& stage, Attack& attack) {
        if (attack.distances == nullptr) {
            const Siege& siege = stages_.siege_;
            attack.distances = &stages_.distancesOf(
                {attack.enemy, siege.isEngineer(attack.mover), siege.walls() | stage.situation->enemies});
        }
        return *attack.distances;
    }

    Stages& stages_;
    const std::vector<StationSet>& places_;
    std::vector<int> strayed_;
};

Stages::Progress Stages::start() {
    return {&stageOf(siege_.start()), std::vector<int>(siege_.moverCount())};
}

Stages::Progress Stages::after(Progress progress, const Situation& before, const Step& step) {
    if ((step.to & before.enemies & siege_.preyOf(step.mover)).empty()) {
        ++progress.strayed[step.mover];
    } else {
        progress.strayed[step.mover] = 0;
        progress.stage = &stageOf(siege_.after(*progress.stage->situation, step));
    }
    return progress;
}

bool Stages::allows(const Progress& progress, const Situation& situation, int moves) {
    constexpr int nobody = -1;
    return Inquiry(*this, progress, situation).useless(*progress.stage, moves, nobody, railway).empty();
}

StationSet Stages::useful(const Progress& progress, const Situation& situation, int mover, int moves) {
    const StationSet& places = situation.places[mover];
    return places - Inquiry(*this, progress, situation).useless(*progress.stage, moves, mover, places);
}

Stages::Stage& Stages::stageOf(Situation situation) {
    const auto [entry, isNew] = stages_.try_emplace(std::move(situation));
    auto& [key, stage] = *entry;
    if (isNew) {
        effort_.keep(key.bytes());
        if (aim_.endsAt(key)) {
            stage = aim_.isMet(key) ? Stage{&key, 0, 0} : Stage{&key, unreachable};
        } else {
            stage = {&key, estimate(key)};
        }
    }
    return stage;
}

Stages::Stage& Stages::stageAfter(const Stage& stage, Attack& attack) {
    if (attack.next == nullptr) {
        attack.next = &stageOf(siege_.after(*stage.situation, {attack.mover, StationSet::of(attack.enemy)}));
    }
    return *attack.next;
}

/// The nearest first.
std::vector<Stages::Attack>& Stages::attacksFrom(Stage& stage) {
    if (stage.attacks) {
        return *stage.attacks;
    }
    std::vector<Attack>& attacks = stage.attacks.emplace();
    const Situation& situation = *stage.situation;
    const StationSet taken = siege_.walls() | situation.enemies;
    for (int mover = 0; mover < siege_.moverCount(); ++mover) {
        StationSet seen = situation.places[mover];
        StationSet layer = seen - headquarters;
        for (int moves = 1; !layer.empty(); ++moves) {
            layer = reachOf(layer, taken, siege_.isEngineer(mover)) - seen;
            for (const Station enemy : layer& situation.enemies& siege_.preyOf(mover)) {
                attacks.push_back({mover, enemy, moves});
            }
            seen |= layer;
            layer -= taken | headquarters;
        }
    }
    std::ranges::stable_sort(attacks, {}, &Attack::moves);
    effort_.keep(attacks.capacity() * sizeof(Attack));
    return attacks;
}

bool Stages::canWin(Stage& stage, int moves) {
    if (moves >= stage.atMost || moves < stage.atLeast) {
        return moves >= stage.atMost;
    }
    int atLeast = unreachable;
    for (Attack& attack : attacksFrom(stage)) {
        if (attack.moves > moves || !effort_.spend()) {
            atLeast = std::min(atLeast, attack.moves);
            break;
        }
        Stage& next = stageAfter(stage, attack);
        if (canWin(next, moves - attack.moves)) {
            stage.atMost = attack.moves + next.atMost;
            return true;
        }
        atLeast = std::min(atLeast, attack.moves + next.atLeast);
    }
    stage.atLeast = atLeast;
    return false;
}

/// Someone must travel to each flag, and each enemy on that way costs a move, whoever removes it. The ways to
/// two flags add up if no move counts twice. So a kill counts only towards its victim's flag, and the way to
/// the other flag may start from that station for nothing. Or else no kill counts at all.
int Stages::estimate(const Situation& situation) {
    StationSet prey;
    std::array<StationSet, 2> placesByKind;
    for (int mover = 0; mover < siege_.moverCount(); ++mover) {
        if (const StationSet places = situation.places[mover] - headquarters; !places.empty()) {
            prey |= siege_.preyOf(mover);
            placesByKind[siege_.isEngineer(mover) ? 1 : 0] |= places;
        }
    }
    const auto distance = [&](Station flag, const StationSet& enemies, const StationSet& alsoFrom = {}) {
        int nearest = unreachable;
        for (const bool engineer : {false, true}) {
            if (const StationSet& places = placesByKind[engineer ? 1 : 0]; !places.empty()) {
                const Journey journey{flag, engineer, siege_.walls() | (enemies - prey), enemies & prey};
                nearest = std::min(nearest, distancesOf(journey).from(places | alsoFrom));
            }
        }
        return nearest;
    };
    const StationSet flags = siege_.flagsIn(situation);
    int fewest = unreachable;
    for (const Station first : flags& prey) {
        int moves = distance(first, situation.enemies);
        for (const Station second : aim_.wantsAll() ? flags - StationSet::of(first) : StationSet()) {
            const StationSet firstArmy = situation.enemies & siege_.fallWith(first);
            const StationSet secondArmy = situation.enemies - firstArmy;
            const int added = distance(first, firstArmy | (secondArmy - prey), secondArmy & prey) +
                              distance(second, secondArmy, firstArmy & prey);
            const int addedUnopposed = distance(first, situation.enemies - prey) +
                                       distance(second, secondArmy - prey, StationSet::of(first));
            moves = std::max({moves + 1, distance(second, secondArmy), added, addedUnopposed});
        }
        fewest = std::min(fewest, moves);
    }
    return fewest;
}

const Distances& Stages::distancesOf(const Journey& journey) {
    const auto [entry, isNew] =
        distances_.try_emplace(journey, journey.target, journey.engineer, journey.walls, journey.stops);
    if (isNew) {
        effort_.keep(sizeof *entry + 2 * sizeof(StationSet) * (entry->second.farthest() + 1));
    }
    return entry->second;
}

std::size_t Stages::JourneyHash::operator()(const Journey& journey) const {
    return Hash()(journey.walls) * 31 + Hash()(journey.stops) +
           (journey.target * 2 + (journey.engineer ? 1 : 0));
}

} // namespace lianqi::junqi::puzzle
