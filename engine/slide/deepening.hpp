#pragma once

#include <optional>

#include "engine/core/budget.hpp"
#include "engine/slide/board.hpp"

namespace lianqi::slide {

/// IDA*: A* for boards with too many states to remember.
///
/// It searches depth first and turns back wherever the moves made plus the estimate pass a bound. If that
/// finds nothing, the bound goes up, so the first solution is a shortest one. Each move takes the blank to
/// the other colour of a chessboard, so all solutions have one parity and the bound can go up by two.
template <class Heuristic>
class Deepening {
public:
    Deepening(const Board& board, const Heuristic& heuristic, Budget& budget)
        : heuristic_(heuristic), budget_(budget), neighbours_(neighboursIn(board.shape())), start_(board) {
        for (int place = 0; place < board.shape().cells(); ++place) {
            tiles_[place] = board.at(place);
        }
    }

    /// Nothing if it takes more than `mostMoves`, or if the budget runs out.
    std::optional<Ways> run(int mostMoves) {
        const Estimate estimate = heuristic_.of(start_);
        const int parity = start_.shape().distance(start_.blank(), start_.shape().cells() - 1);
        for (int bound = estimate.moves() + (estimate.moves() + parity) % 2; bound <= mostMoves; bound += 2) {
            if (ends(estimate, start_.blank(), offBoard, bound)) {
                return budget_.exhausted() ? std::nullopt
                                           : std::optional(Ways(backwards_.rbegin(), backwards_.rend()));
            }
        }
        return std::nullopt;
    }

private:
    using Estimate = typename Heuristic::Estimate;

    /// True at the goal, and when the budget has run out.
    bool ends(const Estimate& estimate, int blank, int cameFrom, int movesLeft) {
        if (movesLeft == 0 || !budget_.spend()) {
            return true;
        }
        // All the children are weighed before any is judged, so that their table look-ups overlap.
        std::array<Estimate, allWays.size()> estimates;
        std::array<int, allWays.size()> ways{};
        int count = 0;
        for (int way = 0; way < std::ssize(allWays); ++way) {
            if (const int next = neighbours_[blank][way]; next != offBoard && next != cameFrom) {
                estimates[count] = heuristic_.after(estimate, tiles_[next], next, blank);
                ways[count++] = way;
            }
        }
        for (int child = 0; child < count; ++child) {
            if (estimates[child].moves() >= movesLeft) {
                continue;
            }
            const int next = neighbours_[blank][ways[child]];
            tiles_[blank] = tiles_[next];
            if (ends(estimates[child], next, blank, movesLeft - 1)) {
                backwards_.push_back(static_cast<Way>(ways[child]));
                return true;
            }
            tiles_[next] = tiles_[blank];
        }
        return false;
    }

    const Heuristic& heuristic_;
    Budget& budget_;
    Neighbours neighbours_;
    Board start_;
    /// What stands at the blank's place is never read.
    std::array<int, maxCells> tiles_{};
    Ways backwards_;
};

} // namespace lianqi::slide
