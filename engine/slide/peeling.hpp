#pragma once

#include "engine/core/budget.hpp"
#include "engine/slide/board.hpp"

namespace lianqi::slide {

/// Solves the top row or the left column, whichever is shorter, as people do. It adds its moves to `ways` and
/// returns the smaller puzzle that is left, renumbered. The longer side must be at least three.
///
/// It counts its nodes in `budget` but always finishes: it takes milliseconds.
Board peel(Board board, Ways& ways, Budget& budget);

} // namespace lianqi::slide
