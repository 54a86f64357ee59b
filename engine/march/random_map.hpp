#pragma once

#include "engine/core/random.hpp"
#include "engine/march/map.hpp"

namespace lianqi::march {

/// A landscape of meadows, marshes and ridges, with a route from its west side to its east side. A seed gives
/// the same map on every machine. It needs at least two columns.
Rows randomMap(int width, int height, Grid grid, Seed seed);

} // namespace lianqi::march
