#pragma once

#include <optional>

#include "engine/link/setup.hpp"

namespace lianqi::link {

/// How hard a set-up is, measured by playing random legal matches without hints, shuffles or undo.
struct Challenge {
    enum class Grade { Gentle, Moderate, Tricky, Fiendish };

    int games = 0;
    double winRate = 0;
    /// The mean over every position met in which a match was open.
    double openPairs = 0;
    /// The mean of tiles on the board for each open pair: how far the eye must hunt.
    double tilesPerPair = 0;

    /// Both hardships in one number: the hunt, divided by the square root of the chance of a win.
    double rating() const;
    Grade grade() const;
    Message label() const;
};

/// Plays up to `games` games on a set-up with no faults, each on a fresh deal if it needs one. Gives nothing
/// if the budget ends before the first is over. Throws Error if the set-up cannot be dealt.
std::optional<Challenge> measureChallenge(const Setup& setup, Budget& budget, int games = 200);

} // namespace lianqi::link
