#pragma once

#include <optional>

#include "engine/core/history.hpp"
#include "engine/link/board.hpp"

namespace lianqi::link {

/// What the Hint button has to say.
struct Advice {
    /// Solved: `move` keeps the board winnable. Impossible: there is no `move`. Unknown: `move` is only
    /// legal.
    Verdict verdict = Verdict::Unknown;
    std::optional<Pair> move;
    /// If it is Impossible, the latest count of moves after which the board is proved winnable.
    std::optional<std::size_t> rewindTo;
    /// The plan to pass next time. It wins from here if Solved, and from `rewindTo` if there is one.
    Plan plan;

    /// Empty for a sound move.
    Message reason() const;
};

/// Advises on a link game at its cursor. `known` may be empty, or a plan that won from any point of the
/// history: the deal's, a shuffle's or the last advice's. It is tried first, even if the player has strayed
/// from it, and never trusted unchecked. To call this on another thread, pass copies.
Advice advise(const History& history, const Plan& known, Budget& budget);

} // namespace lianqi::link
