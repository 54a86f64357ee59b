#pragma once

#include <algorithm>

#include "engine/slide/board.hpp"

namespace lianqi::slide {

/// Pattern databases: the strongest heuristic here, for boards of up to 16 cells.
///
/// The tiles are split into groups of up to five. A group's table holds, for every way to place its tiles,
/// the fewest moves of those tiles that take them home, when all the others are alike and move for free. No
/// move counts in two tables, so their sum is never too high. A square board turned over its diagonal needs
/// as many moves as before, which gives a second sum from the same tables; the larger one counts.
class Patterns {
public:
    static constexpr int maxPlaces = 16;

    struct Estimate {
        /// Four bits for the place of each tile, a group's side by side, so that they are its table's index.
        std::array<std::uint64_t, 2> places{};
        std::array<int, 2> sums{};

        int moves() const { return std::max(sums[0], sums[1]); }
    };

    explicit Patterns(Shape shape);

    /// Built at the first call and never changed after, so any thread may read them. They depend on the shape
    /// alone: a constant that is too slow to compute before it is needed, or once for each level.
    static const Patterns& shared(Shape shape);

    Estimate of(const Board& board) const;

    Estimate after(Estimate estimate, int tile, int from, int to) const {
        for (int side = 0; side < 2; ++side) {
            const View& view = views_[side];
            const Slot& slot = view.slots[tile];
            const unsigned left = view.places[from];
            const unsigned entered = view.places[to];
            estimate.sums[side] -= movesOf(slot, estimate.places[side], entered);
            estimate.places[side] ^= std::uint64_t{left ^ entered} << slot.shift;
            estimate.sums[side] += movesOf(slot, estimate.places[side], left);
        }
        return estimate;
    }

private:
    /// Where a tile's place is kept, and which table it belongs to.
    struct Slot {
        std::uint32_t tableStart = 0;
        std::uint32_t indexMask = 0;
        std::uint32_t indexShift = 0;
        std::uint32_t shift = 0;
    };

    /// The board as it is, or turned over.
    struct View {
        std::array<Slot, maxPlaces> slots{};
        std::array<std::uint8_t, maxPlaces> places{};
    };

    struct Entry {
        /// The blank's places from which it takes the fewest moves. From any other it takes two more, at
        /// least.
        std::uint16_t bestBlanks = 0;
        std::uint16_t moves = 0;
    };

    class Builder;

    int movesOf(const Slot& slot, std::uint64_t places, unsigned blank) const {
        const Entry entry = entries_[slot.tableStart + (places >> slot.indexShift & slot.indexMask)];
        return entry.moves + 2 - 2 * (entry.bestBlanks >> blank & 1);
    }

    std::array<View, 2> views_;
    /// One tile of each group.
    std::vector<int> leaders_;
    std::vector<Entry> entries_;
};

} // namespace lianqi::slide
