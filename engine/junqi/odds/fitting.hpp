#pragma once

#include <span>
#include <string>

#include "engine/junqi/odds/inference.hpp"
#include "engine/level/level.hpp"

namespace lianqi::junqi {

/// A moment of a real game as one seat saw it, with the answers.
struct Lesson {
    Deductions deductions;
    PerStation<Clues> clues{};
    PerStation<Rank> truth{};
    /// The ids of the enemy's pieces that are on the board.
    StationSet enemies;
};

/// Lessons from all through a game, for seats picked by the seed. None unless it began from an opening.
std::vector<Lesson> lessonsOf(const Level& game, Seed seed);

/// The standard test: what south sees after 100 entries of a four-player game that goes on that long.
std::optional<Lesson> examOf(const Level& game);

/// The mean of -log2 p(true rank) over the enemy's pieces.
double bitsOf(std::span<const Lesson> exams, const Weights& weights);

/// Weights that say nothing, leaving only the rules and the counts.
Weights evenWeights();

/// The weights under which the true ranks are likeliest.
Weights fit(std::span<const Lesson> lessons);

/// The text of fitted_weights.inc.
std::string weightsText(const Weights& weights);

} // namespace lianqi::junqi
