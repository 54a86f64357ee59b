#pragma once

#include "engine/slide/board.hpp"

namespace lianqi::slide {

/// The most cells for which every state can have its own record.
inline constexpr int maxRankedCells = 9;

/// The Cantor rank of an order of 1 to `count`, packed four bits each from the low end: how many orders sort
/// before it. Each number adds how many smaller ones follow it, times the ways to order those that follow.
constexpr std::uint32_t cantorRank(std::uint64_t order, int count) {
    // Four bits for each number: how many smaller ones are still to come.
    std::uint64_t smaller = 0x876543210U << 4U;
    std::uint32_t rank = 0;
    for (int left = count; left > 0; --left, order >>= 4U) {
        const auto shift = static_cast<unsigned>(4 * (order & 15U));
        rank = rank * left + static_cast<std::uint32_t>(smaller >> shift & 15U);
        smaller -= std::uint64_t{0x111111110U} << shift;
    }
    return rank;
}

/// The solvable states of a small board, for A*. A state's index comes from the blank's place and the Cantor
/// rank of the tiles. Of ranks 2n and 2n + 1 only one can be solved, so halving them leaves no gaps.
template <class Heuristic>
class RankedSpace {
public:
    struct State {
        /// Four bits a place.
        std::uint64_t tiles = 0;
        std::uint32_t halfRank = 0;
        int blank = 0;
        typename Heuristic::Estimate estimate;
    };

    RankedSpace(Shape shape, const Heuristic& heuristic)
        : heuristic_(&heuristic), cells_(shape.cells()), neighbours_(neighboursIn(shape)) {}

    State stateOf(const Board& board) const {
        std::uint64_t tiles = 0;
        for (int place = 0; place < cells_; ++place) {
            tiles |= static_cast<std::uint64_t>(board.at(place)) << (4 * place);
        }
        return {tiles, halfRankOf(tiles, board.blank()), board.blank(), heuristic_->of(board)};
    }

    std::size_t size() const {
        std::size_t orders = 1;
        for (int count = 3; count <= cells_; ++count) {
            orders *= count;
        }
        return orders;
    }

    std::size_t indexOf(const State& state) const { return state.halfRank * cells_ + state.blank; }
    bool isGoal(const State& state) const { return state.estimate.moves() == 0; }
    int estimate(const State& state) const { return state.estimate.moves(); }
    State before(const State& state, int way) const { return moved(state, way ^ 1); }

    void forEachStep(const State& state, auto&& visit) const {
        for (int way = 0; way < std::ssize(allWays); ++way) {
            if (neighbours_[state.blank][way] != offBoard) {
                visit(moved(state, way), way, 1);
            }
        }
    }

private:
    State moved(const State& state, int way) const {
        const int next = neighbours_[state.blank][way];
        const std::uint64_t tile = state.tiles >> (4 * next) & 15U;
        const std::uint64_t tiles = state.tiles ^ tile << (4 * next) ^ tile << (4 * state.blank);
        const bool sideways = way >= static_cast<int>(Way::Left); // It leaves the tiles in their order.
        return {tiles, sideways ? state.halfRank : halfRankOf(tiles, next), next,
                heuristic_->after(state.estimate, static_cast<int>(tile), next, state.blank)};
    }

    std::uint32_t halfRankOf(std::uint64_t tiles, int blank) const {
        const std::uint64_t beforeBlank = (std::uint64_t{1} << (4 * blank)) - 1;
        return cantorRank((tiles & beforeBlank) | (tiles >> 4U & ~beforeBlank), cells_ - 1) / 2;
    }

    const Heuristic* heuristic_;
    int cells_;
    Neighbours neighbours_;
};

} // namespace lianqi::slide
