#pragma once

#include "engine/junqi/odds/rank_vector.hpp"

namespace lianqi::junqi {

/// What the bot takes a piece to be.
struct Identity {
    RankVector odds;
    /// The odds as the piece's enemies see them.
    RankVector looks;
    /// What its team loses with it, for each rank that it may have.
    RankVector worth;
    /// What an attack on it is worth whatever the outcome.
    float lure = 0;
};

/// What a team stands to win and lose in fights.
struct Stakes {
    RankVector foeWorth{};
    /// A row for each of its ranks: the gain from attacking each rank of foe, where there is one.
    RankTable bites{};

    Stakes() = default;
    Stakes(const RankVector& own, const RankVector& foes);
};

/// A piece, with its fights worked out beforehand: each vector has a number for each rank of foe. An attack
/// between any two units then costs one dot product to weigh.
struct Unit : Identity {
    /// When the foe attacks: its chance to win, its mean gain, and how likely it is to try, going by looks.
    RankVector falls;
    RankVector prize;
    RankVector tempts;
    /// When this attacks: the mean gain if it holds back from bad fights, and the chance that the foe dies.
    RankVector bite;
    RankVector stops;

    Unit(const Identity& identity, const Stakes& stakes);

    bool canMove() const { return dot(odds, mobileRanks) > 0.5F; }
    float meanWorth() const { return dot(odds, worth); }
};

} // namespace lianqi::junqi
