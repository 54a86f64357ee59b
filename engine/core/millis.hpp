#pragma once

#include <cstdint>

namespace lianqi {

/// Time on a game's own clock, which starts at zero and stands still during a pause.
using Millis = std::int64_t;

} // namespace lianqi
