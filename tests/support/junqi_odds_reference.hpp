#pragma once

#include <vector>

#include "engine/junqi/odds/rank_set.hpp"

namespace lianqi::test {

/// For each of an army's 25 pieces, those of its options that it has in some way of making up the army. It
/// tries each piece with each rank in turn.
std::vector<junqi::RankSet> slowRollCall(const std::vector<junqi::RankSet>& options);

} // namespace lianqi::test
