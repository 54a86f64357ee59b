#include "engine/junqi/puzzle/scout.hpp"

#include <algorithm>

namespace lianqi::junqi::puzzle {

Scout::Scout(const Siege& siege, Effort& effort) : siege_(siege), effort_(effort), prospects_(siege, effort) {
    add(siege.start(), {});
}

void Scout::advance(std::uint64_t positions) {
    const std::uint64_t end = effort_.spent() + positions;
    while (verdict_ == Verdict::Unknown && effort_.spend() && effort_.spent() < end) {
        if (open_.empty()) {
            verdict_ = Verdict::Impossible;
        } else {
            const int index = open_.top().back();
            open_.pop();
            expand(index);
        }
    }
}

void Scout::expand(int index) {
    const Situation& situation = *nodes_[index].situation;
    const std::optional<Step> goal =
        nodes_[index].goal ? nodes_[index].goal : prospects_.firstAttack(situation);
    for (int mover = 0; goal && mover < siege_.moverCount(); ++mover) {
        for (const Station to : siege_.targets(situation, mover)) {
            if (verdict_ != Verdict::Unknown || !effort_.spend()) {
                return;
            }
            const bool reversible = !(situation.enemies | headquarters).contains(to);
            add(siege_.after(situation, {mover, StationSet::of(to)}),
                {.parent = index,
                 .move = {situation.places[mover].first(), to},
                 .goal = reversible ? goal : std::nullopt});
        }
    }
}

void Scout::add(Situation situation, Node node) {
    const auto [entry, isNew] = seen_.insert(std::move(situation));
    if (!isNew) {
        return;
    }
    effort_.keep(entry->bytes() + 2 * sizeof node);
    node.situation = &*entry;
    nodes_.push_back(node);
    int index = static_cast<int>(nodes_.size()) - 1;
    if (!siege_.isWon(*entry)) {
        // Throwing a mover away is the last thing to try.
        const bool killed = entry->enemies != nodes_[node.parent].situation->enemies;
        const int moves = node.goal ? distance(*entry, *node.goal) : killed ? 0 : unreachable;
        open_.push({entry->enemies.size(), moves, index});
        return;
    }
    for (; index > 0; index = nodes_[index].parent) {
        moves_.push_back(nodes_[index].move);
    }
    std::ranges::reverse(moves_);
    verdict_ = Verdict::Solved;
}

/// A mover in the way counts as one move more.
int Scout::distance(const Situation& situation, const Step& goal) const {
    const StationSet walls = siege_.walls() | situation.enemies;
    const StationSet blockers = Siege::blockersIn(situation);
    StationSet reached = situation.places[goal.mover];
    for (int moves = 1;; ++moves) {
        const StationSet next = reachOf(reached, walls | blockers, siege_.isEngineer(goal.mover));
        if (!(next & goal.to).empty()) {
            return moves;
        }
        const StationSet fresh = next - walls - headquarters - reached;
        if (fresh.empty()) {
            return unreachable;
        }
        reached |= fresh;
    }
}

} // namespace lianqi::junqi::puzzle
