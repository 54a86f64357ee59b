#pragma once

#include <array>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/cell.hpp"
#include "engine/link/gravity.hpp"
#include "engine/link/mask.hpp"

namespace lianqi::link {

/// With the ring around it, a row fills one Mask.
inline constexpr int maxSide = 62;

/// A cell holds the character that a level file shows: one of these three, or a kind.
inline constexpr char emptySymbol = '.';
inline constexpr char wallSymbol = '#';
inline constexpr char undealtSymbol = '?';
inline constexpr std::string_view kindSymbols = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
inline constexpr int kindCount = 36;

constexpr bool isTile(char symbol) {
    return symbol != emptySymbol && symbol != wallSymbol;
}

/// A tile's place in `kindSymbols`, which is also its face in a theme; `kindCount` if it is undealt.
constexpr int kindOf(char symbol) {
    return symbol >= 'A' ? symbol - 'A' : symbol == undealtSymbol ? kindCount : symbol - '0' + 26;
}

inline constexpr std::array<Cell, 4> fourSteps{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};

inline bool areNeighbours(Cell one, Cell other) {
    return std::abs(one.row - other.row) + std::abs(one.column - other.column) == 1;
}

/// Two tiles to match.
struct Pair {
    Cell first;
    Cell second;

    /// The same pair in reading order, as moves are spelt.
    Pair ordered() const { return first < second ? *this : Pair{second, first}; }
    auto operator<=>(const Pair&) const = default;
};

/// Matches to play one after another.
using Plan = std::vector<Pair>;

/// One tile's move under gravity.
struct Slide {
    Cell from;
    Cell to;
    char symbol = emptySymbol;

    bool operator==(const Slide&) const = default;
};

using Slides = std::vector<Slide>;

/// Rows run along the horizontal axis, and columns along the vertical.
enum class Axis { Horizontal, Vertical };

/// The cell at `place` in the row or column numbered `line`.
constexpr Cell cellOn(Axis axis, int line, int place) {
    return axis == Axis::Horizontal ? Cell{line, place} : Cell{place, line};
}

/// Tiles and walls under one gravity. The ring of cells around the board may be read, and is empty.
class Board {
public:
    Board() : Board({}, Gravity::None) {}

    /// Rows of equal length, as they are written: call `settle` before playing.
    Board(const std::vector<std::string>& rows, Gravity gravity);

    int width() const { return width_; }
    int height() const { return height_; }
    Gravity gravity() const { return gravity_; }
    int tileCount() const { return tileCount_; }

    bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < height_ && cell.column >= 0 && cell.column < width_;
    }
    bool containsWithRing(Cell cell) const {
        return cell.row >= -1 && cell.row <= height_ && cell.column >= -1 && cell.column <= width_;
    }
    char at(Cell cell) const { return symbols_[indexOf(cell)]; }
    std::string_view row(int row) const { return {&symbols_[indexOf({row, 0})], std::size_t(width_)}; }
    std::vector<std::string> rows() const;

    /// The tiles and walls of a row or column.
    Mask filled(Axis axis, int line) const { return filled_[static_cast<int>(axis)][line + 1]; }
    Mask tiles(Axis axis, int line) const { return tiles_[static_cast<int>(axis)][line + 1]; }

    /// The cells with tiles, in reading order.
    std::vector<Cell> tileCells() const;

    /// The board with its tiles taken away.
    Board wallsAlone() const;

    /// Changes one cell. Nothing slides.
    void put(Cell cell, char symbol);

    /// Lets every tile slide until none can. Each straight slide is added to `slides`, in order.
    void settle(Slides* slides = nullptr);

    /// Takes two tiles off a settled board, and settles it again. Whether they match is not checked.
    void remove(Pair pair, Slides* slides = nullptr);

    /// Undoes the removal of two tiles of kind `first` and `second`.
    void putBack(Pair pair, char first, char second, const Slides& slides);

    bool operator==(const Board&) const = default;

    /// A number below `cellLimit` for each cell of any board or its ring.
    static constexpr int indexOf(Cell cell) { return (cell.row + 1) * lineLimit + cell.column + 1; }
    static constexpr int lineLimit = maxSide + 2;
    static constexpr int cellLimit = lineLimit * lineLimit;

private:
    using Lines = std::array<std::array<Mask, lineLimit>, 2>;

    void toggleTile(Cell cell);
    void move(Cell from, Cell to);
    void settleLines(Mask rows, Mask columns, Slides* slides);
    Mask pullLines(Axis axis, Pull pull, Mask lines, Slides* slides);
    Mask pack(Axis axis, int line, Mask part, bool forward, Slides* slides);

    int width_;
    int height_;
    Gravity gravity_;
    int tileCount_ = 0;
    Lines filled_{};
    Lines tiles_{};
    std::array<char, cellLimit> symbols_;
};

/// For animation: where each tile that moves comes to rest when `pair` is removed, one entry a tile.
Slides slidesAfter(Board board, Pair pair);

/// "a1-c4", in reading order.
std::string moveName(Pair pair);
std::vector<std::string> moveNames(const Plan& plan);

/// The opposite of `moveNames`, for the winning moves of a Deal or a Solution.
Plan planOf(const std::vector<std::string>& moves);

} // namespace lianqi::link
