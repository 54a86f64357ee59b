#pragma once

#include "engine/link/solver.hpp"

namespace lianqi::link {

/// Clears a settled board on which an undealt tile matches any other, within a fixed number of steps.
Outcome clearWithJokers(const Board& shape, Random& random);

} // namespace lianqi::link
