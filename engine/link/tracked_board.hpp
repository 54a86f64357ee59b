#pragma once

#include <cstdint>
#include <optional>

#include "engine/core/random.hpp"
#include "engine/link/reach.hpp"

namespace lianqi::link {

/// A tile's number: its place, in reading order, on the board that was first given.
using Tile = int;

/// A board in play that knows which tile is which as they slide, and which are left of each kind.
class TrackedBoard {
public:
    /// Numbers the tiles, and then settles the board.
    explicit TrackedBoard(const Board& board);

    const Board& board() const { return board_; }
    const Plan& played() const { return played_; }

    Tile tileAt(Cell cell) const { return tileAt_[Board::indexOf(cell)]; }
    /// Where a tile is now, or where it was when it was removed.
    Cell cellOf(Tile tile) const { return cells_[tile]; }
    bool has(Tile tile) const { return isTile(board_.at(cellOf(tile))) && tileAt(cellOf(tile)) == tile; }
    const std::vector<Tile>& tilesOf(char symbol) const { return byKind_[kindOf(symbol)]; }

    void remove(Pair pair);

    /// Exchanges the kinds of two tiles.
    void swapKinds(Tile one, Tile other);

    /// Plays the first open pair that it meets, again and again, until there is none. Far quicker than
    /// listing every pair before each move. Gives the number of tiles that it looked at.
    std::uint64_t playUntilStuck(Random& random);

private:
    void follow();
    std::optional<Pair> findPair(const std::vector<Tile>& tiles, Random& random);

    Board board_;
    Plan played_;
    std::vector<Cell> cells_;
    std::vector<std::int16_t> tileAt_;
    std::array<std::vector<Tile>, kindCount + 1> byKind_;
    Slides slides_;
    std::vector<Reach> tried_;
};

} // namespace lianqi::link
