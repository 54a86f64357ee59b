#include "engine/junqi/odds/roll_call.hpp"

// Making up an army is matching 25 pieces to 25 posts. Given one full matching, a piece can hold another rank
// exactly if a chain of others can shift along to fill the post that it leaves (Régin's filter for "all
// different"). With only twelve ranks, the chains are the transitive closure of twelve bit sets.

namespace lianqi::junqi {

void RollCall::narrow(PerStation<RankSet>& possible) {
    const int present = static_cast<int>(army_->pieces.size());
    bool changed = false;
    for (int soldier = 0; soldier < armySize; ++soldier) {
        const RankSet options = soldier < present ? possible[army_->pieces[soldier]] : army_->missing;
        changed = changed || options != options_[soldier];
        options_[soldier] = options;
        if (posts_[soldier] && !options.contains(*posts_[soldier])) {
            ++vacancies_[*posts_[soldier]];
            posts_[soldier].reset();
        }
    }
    if (!changed) {
        return;
    }
    for (int soldier = 0; soldier < armySize; ++soldier) {
        if (RankSet tried; !posts_[soldier] && !enlist(soldier, tried)) {
            return;
        }
    }

    PerRank<RankSet> shiftsTo{};
    for (int soldier = 0; soldier < armySize; ++soldier) {
        shiftsTo[*posts_[soldier]] = shiftsTo[*posts_[soldier]] | options_[soldier];
    }
    for (const Rank via : allRanks) {
        for (RankSet& ranks : shiftsTo) {
            ranks = ranks | (ranks.contains(via) ? shiftsTo[via] : RankSet());
        }
    }
    PerRank<RankSet> refilledFrom{};
    for (const Rank from : allRanks) {
        for (const Rank to : shiftsTo[from]) {
            refilledFrom[to] = refilledFrom[to] | RankSet::of(from);
        }
    }
    for (int soldier = 0; soldier < present; ++soldier) {
        options_[soldier] = options_[soldier] & refilledFrom[*posts_[soldier]];
        possible[army_->pieces[soldier]] = options_[soldier];
    }
}

bool RollCall::enlist(int soldier, RankSet& tried) {
    const RankSet options = options_[soldier] - tried;
    tried = tried | options;
    for (const Rank rank : options) {
        if (vacancies_[rank] > 0) {
            --vacancies_[rank];
            posts_[soldier] = rank;
            return true;
        }
    }
    for (int other = 0; other < armySize; ++other) {
        const std::optional<Rank> post = posts_[other];
        if (post && options.contains(*post) && enlist(other, tried)) {
            posts_[soldier] = post;
            return true;
        }
    }
    return false;
}

} // namespace lianqi::junqi
