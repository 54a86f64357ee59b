#include "engine/link/clearing.hpp"

#include "engine/link/beam_search.hpp"
#include "engine/link/census.hpp"
#include "engine/link/reach.hpp"

// Among walls, careless play strands tiles in nooks by taking away all that they can see. So the shape is
// played greedily many times, and each cell where a tile was stranded becomes more urgent: the next time, its
// tile is matched sooner. All the nooks learn at once, where starting afresh would need luck in every one
// together. What is left after that goes to the beam search, which is exact on small shapes.

namespace lianqi::link {
namespace {

constexpr int maxRounds = 2'000;
/// A step is one look at a tile.
constexpr std::uint64_t maxGreedySteps = 6'000'000;
constexpr std::uint64_t maxBeamNodes = 100'000;

class GreedyClearing {
public:
    GreedyClearing(const Board& shape, Random& random)
        : shape_(shape), random_(random), urgency_(Board::cellLimit) {
        for (int row = 0; row < shape.height(); ++row) {
            for (int column = 0; column < shape.width(); ++column) {
                if (shape.at({row, column}) != wallSymbol) {
                    cells_.push_back({row, column});
                }
            }
        }
    }

    std::optional<Plan> run() {
        for (int round = 0; round < maxRounds && steps_ < maxGreedySteps; ++round) {
            Board board = shape_;
            Plan plan = play(board);
            if (board.tileCount() == 0) {
                return plan;
            }
            for (const Cell cell : board.tileCells()) {
                urgency_[Board::indexOf(cell)] += 1 + random_.below(4);
            }
        }
        return std::nullopt;
    }

private:
    int urgencyOf(Cell cell) const { return urgency_[Board::indexOf(cell)]; }

    Plan play(Board& board) {
        random_.shuffle(cells_);
        std::ranges::stable_sort(cells_, std::greater(), [&](Cell cell) { return urgencyOf(cell); });
        Census census(board);
        Plan plan;
        for (bool progress = true; progress;) {
            progress = false;
            for (const Cell cell : cells_) {
                while (const std::optional<Cell> partner = partnerOf(board, census, cell)) {
                    census.remove(board.at(cell));
                    census.remove(board.at(*partner));
                    plan.push_back(Pair{cell, *partner}.ordered());
                    board.remove(plan.back());
                    progress = true;
                }
            }
        }
        return plan;
    }

    /// The most urgent, then one of its own kind, then one that is not its neighbour.
    std::optional<Cell> partnerOf(const Board& board, const Census& census, Cell cell) {
        if (!isTile(board.at(cell))) {
            return std::nullopt;
        }
        std::vector<Cell> partners = tilesInSight(board, cell);
        steps_ += 8 + partners.size();
        std::erase_if(partners, [&](Cell other) { return !census.allows(board.at(cell), board.at(other)); });
        if (partners.empty()) {
            return std::nullopt;
        }
        random_.shuffle(partners);
        return *std::ranges::max_element(partners, {}, [&](Cell other) {
            return std::tuple(urgencyOf(other), board.at(other) == board.at(cell),
                              !areNeighbours(cell, other));
        });
    }

    const Board& shape_;
    Random& random_;
    std::vector<Cell> cells_;
    std::vector<int> urgency_;
    std::uint64_t steps_ = 0;
};

void listJokerMoves(const Board& board, std::vector<Pair>& moves) {
    moves.clear();
    const std::vector<Cell> tiles = board.tileCells();
    const Census census(board, tiles);
    for (const Cell cell : tiles) {
        for (const Cell other : tilesInSight(board, cell)) {
            if (cell < other && census.allows(board.at(cell), board.at(other))) {
                moves.push_back({cell, other});
            }
        }
    }
}

} // namespace

Outcome clearWithJokers(const Board& shape, Random& random) {
    if (std::optional<Plan> plan = GreedyClearing(shape, random).run()) {
        return {Verdict::Solved, std::move(*plan)};
    }
    Budget budget = Budget::ofNodes(maxBeamNodes);
    Outcome outcome;
    for (std::size_t width = 1; outcome.verdict == Verdict::Unknown && budget.spend();
         width = widened(width)) {
        outcome = beamSearch(shape, listJokerMoves, width, random, budget);
    }
    return outcome;
}

} // namespace lianqi::link
