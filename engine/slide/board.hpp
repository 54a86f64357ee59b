#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/core/cell.hpp"
#include "engine/core/random.hpp"

namespace lianqi::slide {

inline constexpr int minSide = 2;
inline constexpr int maxSide = 8;
inline constexpr int maxCells = maxSide * maxSide;
inline constexpr int blankTile = 0;

/// The way that the blank goes.
enum class Way : std::uint8_t { Up, Down, Left, Right };
using Ways = std::vector<Way>;

inline constexpr std::array allWays{Way::Up, Way::Down, Way::Left, Way::Right};
inline constexpr std::string_view wayLetters = "udlr";

constexpr Way opposite(Way way) {
    return static_cast<Way>(static_cast<int>(way) ^ 1);
}

constexpr char letterOf(Way way) {
    return wayLetters[static_cast<int>(way)];
}

/// A board's size. Its places are numbered from 0 in reading order, and tile n belongs at place n - 1.
struct Shape {
    int width = 0;
    int height = 0;

    int cells() const { return width * height; }
    Cell cellOf(int place) const { return {place / width, place % width}; }
    int placeOf(Cell cell) const { return cell.row * width + cell.column; }
    int distance(int from, int to) const;

    /// Nothing at the edge.
    std::optional<int> beside(int place, Way way) const;

    bool operator==(const Shape&) const = default;
};

inline constexpr int offBoard = -1;

/// For each place and way, the place beside it or `offBoard`: what searches use instead of dividing.
using Neighbours = std::array<std::array<std::int16_t, allWays.size()>, maxCells>;
Neighbours neighboursIn(Shape shape);

class Board {
public:
    /// The goal: 1, 2, 3, … with the blank last.
    explicit Board(Shape shape);
    /// Takes each tile and the blank once, in reading order.
    Board(Shape shape, std::span<const int> tiles);

    Shape shape() const { return shape_; }
    int at(int place) const { return tiles_[place]; }
    int blank() const { return blank_; }
    int placeOf(int tile) const;

    bool solved() const { return *this == Board(shape_); }
    bool solvable() const;

    /// False, and no change, if the blank is at that edge.
    bool move(Way way);

    /// For legal moves.
    Board after(const Ways& ways) const;

    /// The moves that slide the tile at `place`, and all between it and the blank. None if it is out of line.
    Ways slideFrom(int place) const;

    /// Lifts two tiles out and changes them over, which no move can do.
    void swap(int first, int second);

    bool operator==(const Board&) const = default;

private:
    Shape shape_;
    std::array<std::uint8_t, maxCells> tiles_{};
    int blank_;
};

/// Any board that can be solved and is not solved yet, each as likely as the next.
Board shuffled(Shape shape, Seed seed);

} // namespace lianqi::slide
