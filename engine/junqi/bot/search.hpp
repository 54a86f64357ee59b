#pragma once

#include <vector>

#include "engine/junqi/bot/sketch.hpp"

namespace lianqi::junqi {

struct Candidate {
    Move move;
    /// Added to whatever the search finds.
    float bias = 0;
    float worth = 0;
};

/// The best of one or more moves for the bot's seat. Each gets a first look even if the budget is spent.
Move bestOf(const Sketch& sketch, std::vector<Candidate> candidates, Budget budget, int threads);

} // namespace lianqi::junqi
