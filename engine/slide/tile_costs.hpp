#pragma once

#include "engine/slide/board.hpp"

namespace lianqi::slide {

/// A heuristic that adds up a cost for each tile, by where it stands.
///
/// Every heuristic here keeps an Estimate up to date move by move: of(board), then after(…) for each move.
class TileCosts {
public:
    struct Estimate {
        int sum = 0;

        int moves() const { return sum; }
    };

    /// One for each tile that is not at home.
    static TileCosts misplaced(Shape shape) { return {shape, 1}; }
    /// Each tile's distance from home.
    static TileCosts manhattan(Shape shape) { return {shape, 2 * maxSide}; }

    int costOf(int tile, int place) const { return costs_[tile][place]; }

    Estimate of(const Board& board) const {
        Estimate estimate;
        for (int place = 0; place < board.shape().cells(); ++place) {
            estimate.sum += costs_[board.at(place)][place];
        }
        return estimate;
    }

    Estimate after(Estimate estimate, int tile, int from, int to) const {
        return {estimate.sum + costs_[tile][to] - costs_[tile][from]};
    }

private:
    TileCosts(Shape shape, int most) {
        for (int tile = 1; tile < shape.cells(); ++tile) {
            for (int place = 0; place < shape.cells(); ++place) {
                costs_[tile][place] =
                    static_cast<std::uint8_t>(std::min(shape.distance(place, tile - 1), most));
            }
        }
    }

    std::array<std::array<std::uint8_t, maxCells>, maxCells> costs_{};
};

} // namespace lianqi::slide
