#pragma once

#include "engine/level/grid.hpp"
#include "engine/slide/board.hpp"

namespace lianqi::slide {

/// A board as a level gives it: its tiles, or only its shape if they are to be dealt.
struct Layout {
    Shape shape;
    std::optional<Board> board;

    bool operator==(const Layout&) const = default;
};

/// Reads rows of numbers, with spaces or commas between them. Throws Error.
Layout readLayout(const Rows& rows);

/// Reads a square board from one line, as in "2 3 4 1 5 x 7 6 8". Throws Error.
Board readLine(std::string_view line);

/// "1 2 x". Each cell is padded to `cellWidth` characters.
Rows rowsOf(const Layout& layout, int cellWidth = 0);

/// Throws Error unless `move` is one of u, d, l and r.
Way readWay(std::string_view move);

std::string lettersOf(const Ways& ways);

} // namespace lianqi::slide
