#pragma once

#include <optional>

#include "engine/link/board.hpp"

namespace lianqi::link {

/// Why two cells cannot be matched.
struct Refusal {
    enum class Cause { OffBoard, Empty, Wall, SameCell, DifferentKinds, TooManyTurns, NoPath };

    Cause cause;
    /// The cell at fault; the second, if neither is alone to blame.
    Cell cell;
    /// For TooManyTurns, the ends and corners of a line with the fewest turns.
    std::vector<Cell> line;

    int turns() const { return static_cast<int>(line.size()) - 2; }

    /// Such as "needs three turns".
    Message message() const;
};

/// Nothing if the match is legal. The cells may be anywhere.
std::optional<Refusal> refusalOf(const Board& board, Pair pair);

} // namespace lianqi::link
