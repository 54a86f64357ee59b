#pragma once

#include <optional>

#include "engine/level/grid.hpp"
#include "engine/link/board.hpp"

// Slow, obvious versions of Lianliankan's rules, on plain rows of text.

namespace lianqi::link::reference {

struct Line {
    int turns = 0;
    int steps = 0;

    auto operator<=>(const Line&) const = default;
};

/// The best line between two cells, with any number of turns, found a step at a time.
std::optional<Line> bestLine(const Rows& rows, Pair pair);

/// The line that a string of "udlr" draws, if it leads from the first cell to the second through empty ones.
std::optional<Line> walk(const Rows& rows, Pair pair, std::string_view path);

/// Whether a line of at most two turns joins the cells, trying every place for its middle leg.
bool joins(const Rows& rows, Pair pair);

/// In order.
std::vector<Pair> openPairs(const Rows& rows);

/// Moves tiles one cell at a time until none can move.
Rows settled(Rows rows, Gravity gravity);

Rows after(Rows rows, Gravity gravity, Pair pair);

/// Whether every move is legal, and they clear the board.
bool wins(const Rows& rows, Gravity gravity, const Plan& plan);

/// Tries every order of play.
bool winnable(const Rows& rows, Gravity gravity);

/// Tries every way to fill the `?` cells with `symbols`, and every order of play.
bool dealable(Rows rows, Gravity gravity, std::string_view symbols);

} // namespace lianqi::link::reference
