#pragma once

#include "engine/junqi/odds/rank_set.hpp"

namespace lianqi::junqi {

/// A number for each rank, with arithmetic rank by rank. The compiler makes three vector instructions of
/// each.
struct alignas(16) RankVector : PerRank<float> {
    template <class Function>
    static constexpr RankVector from(Function valueAt) {
        RankVector vector{};
        // Left as a loop, GCC vectorises this whole; unrolled first, only in pieces.
#pragma GCC unroll 1
        for (int i = 0; i < rankCount; ++i) {
            vector.data()[i] = valueAt(static_cast<Rank>(i));
        }
        return vector;
    }

    static constexpr RankVector filled(float value) {
        return from([=](Rank) { return value; });
    }

    /// One for the ranks in the set, and zero for the rest.
    static constexpr RankVector of(RankSet ranks) {
        return from([=](Rank rank) { return ranks.contains(rank) ? 1.0F : 0.0F; });
    }

    constexpr float sum() const {
        const float* item = data();
        std::array<float, 4> part{};
        for (int i = 0; i < 4; ++i) {
            part[i] = item[i] + item[i + 4] + item[i + 8];
        }
        return (part[0] + part[2]) + (part[1] + part[3]);
    }
};

constexpr RankVector operator+(const RankVector& one, const RankVector& other) {
    return RankVector::from([&](Rank rank) { return one[rank] + other[rank]; });
}

constexpr RankVector operator-(const RankVector& one, const RankVector& other) {
    return RankVector::from([&](Rank rank) { return one[rank] - other[rank]; });
}

constexpr RankVector operator*(const RankVector& one, const RankVector& other) {
    return RankVector::from([&](Rank rank) { return one[rank] * other[rank]; });
}

constexpr RankVector operator*(const RankVector& vector, float factor) {
    return RankVector::from([&](Rank rank) { return vector[rank] * factor; });
}

constexpr RankVector higher(const RankVector& one, const RankVector& other) {
    return RankVector::from([&](Rank rank) { return one[rank] > other[rank] ? one[rank] : other[rank]; });
}

constexpr RankVector lower(const RankVector& one, const RankVector& other) {
    return RankVector::from([&](Rank rank) { return one[rank] < other[rank] ? one[rank] : other[rank]; });
}

constexpr float dot(const RankVector& one, const RankVector& other) {
    return (one * other).sum();
}

/// Scaled to add up to 1. Zeros stay zeros.
constexpr RankVector normalised(const RankVector& vector) {
    const float total = vector.sum();
    return total > 1e-30F ? vector * (1 / total) : vector;
}

inline constexpr RankVector mobileRanks =
    RankVector::from([](Rank rank) { return isMobile(rank) ? 1.0F : 0.0F; });

/// A row for each rank of one piece, and a column for each rank of another.
using RankTable = PerRank<RankVector>;

/// The table's rows, added up with these weights.
constexpr RankVector mixed(const RankTable& table, const RankVector& weights) {
    RankVector total{};
    for (const Rank rank : allRanks) {
        total = total + table[rank] * weights[rank];
    }
    return total;
}

/// For each outcome, one where a fight ends that way.
struct FightTables {
    /// A row for each attacker, and then the same with a row for each defender.
    Per<Outcome, RankTable, 4> byAttacker{};
    Per<Outcome, RankTable, 4> byDefender{};
};

inline constexpr FightTables fightTables = [] {
    FightTables tables;
    for (const Rank attacker : allRanks) {
        for (const Rank defender : allRanks) {
            const float happens = isMobile(attacker) ? 1 : 0;
            tables.byAttacker[fight(attacker, defender)][attacker][defender] = happens;
            tables.byDefender[fight(attacker, defender)][defender][attacker] = happens;
        }
    }
    return tables;
}();

/// For each rank that might attack a piece with these odds, the chance of the outcome.
constexpr RankVector chanceAttacking(const RankVector& defender, Outcome outcome) {
    return mixed(fightTables.byDefender[outcome], defender);
}

/// For each rank that a piece with these odds might attack, the chance of the outcome.
constexpr RankVector chanceDefending(const RankVector& attacker, Outcome outcome) {
    return mixed(fightTables.byAttacker[outcome], attacker);
}

} // namespace lianqi::junqi
