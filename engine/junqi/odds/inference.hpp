#pragma once

#include "engine/junqi/odds/clues.hpp"
#include "engine/junqi/odds/deductions.hpp"
#include "engine/junqi/odds/rank_vector.hpp"

namespace lianqi::junqi {

/// For each clue, the factor by which it makes each rank likelier.
using Weights = std::array<RankVector, clueCount>;

/// The weights that were fitted on real games.
const Weights& fittedWeights();

/// By id: how well each rank suits a piece's clues, before the rules have their say.
PerStation<RankVector> leaningsOf(const PerStation<Clues>& clues, const Weights& weights);

/// Enough for the odds of an army to add up to its counts, within a hundredth or so.
inline constexpr int thoroughRounds = 60;

/// By id: the probability of each rank. More rounds come closer to the army's counts.
PerStation<RankVector> infer(const Deductions& deductions, const PerStation<RankVector>& leanings,
                             int rounds);

/// The same, thoroughly, with the view's clues and the fitted weights.
PerStation<RankVector> oddsOf(const View& view, const Deductions& deductions);

} // namespace lianqi::junqi
