#include "engine/junqi/bot/shortlist.hpp"

#include <algorithm>
#include <utility>

#include "engine/junqi/bot/appraisal.hpp"
#include "engine/junqi/odds/sight.hpp"

namespace lianqi::junqi {
namespace {

/// A threat can be parried, so it promises only this share of its gain.
constexpr float threatShare = 0.3F;
/// Fights are where a glance is most often wrong, so they get the benefit of the doubt.
constexpr float attackBonus = 2;
constexpr float leastChance = 0.03F;

/// Guesses what `appraise` would say of a move, from the piece that moves alone.
class Glance {
public:
    explicit Glance(const Sketch& sketch)
        : sketch_(sketch),
          outlook_(sketch.outlook()),
          occupancy_(sketch.occupancy()),
          team_(occupancy_.teamOf(sketch.turn())) {}

    /// What it is worth for the piece on `from` to stand on `to`, which may be the same.
    float standing(Station from, Station to) const {
        const Unit& unit = sketch_.at(from);
        RankVector place = outlook_.places[team_][to];
        float guarded = 0;
        for (const Seat seat : allSeats) {
            const Siege& siege = outlook_.sieges[seat];
            const Sketch::Front& front = sketch_.frontOf(seat);
            if (occupancy_.teamOf(seat) == team_) {
                guarded += dot(front.peril * front.gaps,
                               unit.stops * siege.posts[to] + mobileRanks * siege.blocks[to]);
            } else {
                place = place + siege.peril[to] * front.gaps;
            }
        }
        const StationSet sight = sightFrom(occupancy_, to);
        float threat = 0;
        for (const Station target : (sight & occupancy_.ofTeam(1 - team_)) - camps) {
            threat = std::max(threat, dot(unit.odds, sketch_.at(target).tempts * sketch_.at(target).prize));
        }
        const float danger = camps.contains(to) ? 0 : dangerTo(sketch_, unit, team_, sight, from);
        return guarded + dot(unit.odds, place) + threatShare * threat - danger;
    }

    /// None if the piece is not likely to try.
    std::optional<float> attack(Move move) const {
        const Unit& attacker = sketch_.at(move.from);
        const Unit& target = sketch_.at(move.to);
        const RankVector tries = triersOf(sketch_, move);
        if (tries.sum() < leastChance) {
            return std::nullopt;
        }
        float relief = 0;
        for (const Seat seat : allSeats) {
            if (occupancy_.teamOf(seat) == team_) {
                relief += dot(target.odds * attacker.stops, outlook_.sieges[seat].peril[move.to]);
            }
        }
        return dot(tries, target.prize) + relief;
    }

private:
    const Sketch& sketch_;
    const Outlook& outlook_;
    const Occupancy& occupancy_;
    int team_;
};

} // namespace

Shortlist::Shortlist(const Sketch& sketch, int length) {
    const Glance glance(sketch);
    Station last = -1;
    float staying = 0;
    for (const Move move : sketch.moves()) {
        if (move.from != std::exchange(last, move.from)) {
            staying = glance.standing(move.from, move.from);
        }
        if (sketch.occupancy().isEmpty(move.to)) {
            if (headquarters.contains(move.to)) {
                continue;
            }
            offer({move, glance.standing(move.from, move.to) - staying}, length);
        } else if (const std::optional<float> gain = glance.attack(move)) {
            offer({move, *gain + std::max(-staying, 0.0F) + attackBonus}, length);
        }
    }
}

void Shortlist::offer(Item item, int length) {
    int slot = size_;
    for (; slot > 0 && items_[slot - 1].promise < item.promise; --slot) {
        items_[slot] = items_[slot - 1];
    }
    items_[slot] = item;
    size_ = std::min(size_ + 1, length);
}

} // namespace lianqi::junqi
