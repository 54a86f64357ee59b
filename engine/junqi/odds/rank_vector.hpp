#pragma once

#include <functional>

#include "engine/junqi/odds/rank_set.hpp"

namespace lianqi::junqi {

/// Four floats in one register. Left to vectorise plain loops, compilers make the bot half as fast.
using Quad [[gnu::vector_size(16)]] = float;

/// A number for each rank, with arithmetic rank by rank.
struct alignas(16) RankVector : PerRank<float> {
    template <class Function>
    static constexpr RankVector from(Function valueAt) {
        RankVector vector{};
        for (const Rank rank : allRanks) {
            vector[rank] = valueAt(rank);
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

    float sum() const {
        const auto [low, middle, high] = std::bit_cast<std::array<Quad, 3>>(*this);
        const Quad part = low + middle + high;
        return (part[0] + part[2]) + (part[1] + part[3]);
    }
};

/// Combines two vectors rank by rank. The operation is given floats at compile time, and quads at run time.
template <class Operation>
constexpr RankVector zipped(const RankVector& one, const RankVector& other, Operation operation) {
    if (std::is_constant_evaluated()) {
        return RankVector::from([&](Rank rank) { return operation(one[rank], other[rank]); });
    }
    const auto left = std::bit_cast<std::array<Quad, 3>>(one);
    const auto right = std::bit_cast<std::array<Quad, 3>>(other);
    return std::bit_cast<RankVector>(std::array<Quad, 3>{
        operation(left[0], right[0]), operation(left[1], right[1]), operation(left[2], right[2])});
}

constexpr RankVector operator+(const RankVector& one, const RankVector& other) {
    return zipped(one, other, std::plus());
}

constexpr RankVector operator-(const RankVector& one, const RankVector& other) {
    return zipped(one, other, std::minus());
}

constexpr RankVector operator*(const RankVector& one, const RankVector& other) {
    return zipped(one, other, std::multiplies());
}

constexpr RankVector operator/(const RankVector& one, const RankVector& other) {
    return zipped(one, other, std::divides());
}

constexpr RankVector operator*(const RankVector& vector, float factor) {
    return zipped(vector, vector, [=](auto value, auto /*same*/) { return value * factor; });
}

constexpr RankVector higher(const RankVector& one, const RankVector& other) {
    return zipped(one, other, [](auto left, auto right) { return left > right ? left : right; });
}

constexpr RankVector lower(const RankVector& one, const RankVector& other) {
    return zipped(one, other, [](auto left, auto right) { return left < right ? left : right; });
}

inline float dot(const RankVector& one, const RankVector& other) {
    return (one * other).sum();
}

/// Scaled to add up to 1. Zeros stay zeros.
inline RankVector normalised(const RankVector& vector) {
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
