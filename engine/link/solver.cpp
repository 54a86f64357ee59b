#include "engine/link/solver.hpp"

#include "engine/link/beam_search.hpp"
#include "engine/link/connector.hpp"
#include "engine/link/pairing_search.hpp"
#include "engine/link/practice.hpp"
#include "engine/link/tracked_board.hpp"

// The problem is NP-complete, and each method below has boards that defeat it. So they take turns, in rounds
// whose effort triples, and the first with an answer gives it. That costs a small multiple of the best one.

namespace lianqi::link {
namespace {

/// A board of this many tiles or fewer is small enough for the beam search to be the best method.
constexpr int endgameTiles = 100;

/// About what the beam search costs for each board of its width.
std::uint64_t beamCost(int tiles) {
    return 1 + static_cast<std::uint64_t>(tiles) * tiles / 20;
}

class Round {
public:
    Round(const Board& board, std::size_t effort, Random& random, Budget& budget)
        : board_(board),
          nodes_(effort * beamCost(std::min(board.tileCount(), 2 * endgameTiles))),
          start_(budget.spent()),
          random_(random),
          budget_(budget) {}

    Outcome run() {
        for (const auto method :
             {&Round::playBlindly, &Round::searchPairings, &Round::searchMoves, &Round::playWithCare}) {
            Outcome outcome = (this->*method)();
            if (outcome.verdict != Verdict::Unknown || budget_.exhausted()) {
                return outcome;
            }
        }
        return {};
    }

private:
    Outcome playBlindly() {
        for (int attempt = 0; attempt < 8 && !budget_.exhausted(); ++attempt) {
            TrackedBoard game(board_);
            budget_.spend(game.playUntilStuck(random_) / 64);
            if (game.board().tileCount() == 0) {
                return {Verdict::Solved, game.played()};
            }
        }
        return {};
    }

    Outcome searchPairings() {
        return suitsPairingSearch(board_) ? pairingSearch(board_, nodes_, random_, budget_) : Outcome{};
    }

    /// Practises, and if that does not win a large board, searches the end of the longest game.
    Outcome playWithCare() {
        const int tiles = board_.tileCount();
        const bool large = tiles > 3 * endgameTiles / 2;
        // A beam that dies early is cheap, and near a proof: practice must not hold up its next round.
        Plan plan = practise(board_, large ? 3 * nodes_ : (budget_.spent() - start_) / 5, random_, budget_);
        if (2 * std::ssize(plan) == tiles) {
            return {Verdict::Solved, std::move(plan)};
        }
        const int opening = (tiles - endgameTiles) / 2;
        if (!large || std::ssize(plan) < opening) {
            return {};
        }
        plan.resize(opening);
        Board endgame = board_;
        for (const Pair pair : plan) {
            endgame.remove(pair);
        }
        const Outcome end = beam(endgame);
        plan.insert(plan.end(), end.plan.begin(), end.plan.end());
        return end.verdict == Verdict::Solved ? Outcome{Verdict::Solved, std::move(plan)} : Outcome{};
    }

    Outcome searchMoves() { return beam(board_); }

    Outcome beam(const Board& board) {
        const std::size_t width = std::max<std::uint64_t>(nodes_ / beamCost(board.tileCount()), 1);
        // On a very large board even the narrowest beam can cost more than the round has.
        return beamSearch(board, listOpenPairs, width, random_, budget_,
                          board.tileCount() > 2 * endgameTiles ? nodes_ : UINT64_MAX);
    }

    const Board& board_;
    std::uint64_t nodes_;
    std::uint64_t start_;
    Random& random_;
    Budget& budget_;
};

} // namespace

Outcome solve(const Board& board, Budget& budget) {
    return solveWithin(board, budget, UINT64_MAX);
}

Outcome solveWithin(const Board& board, Budget& budget, std::uint64_t nodes) {
    const std::uint64_t start = budget.spent();
    Random random(1);
    Outcome outcome;
    for (std::size_t effort = 1;
         outcome.verdict == Verdict::Unknown && budget.spent() - start < nodes && budget.spend();
         effort = widened(effort)) {
        outcome = Round(board, effort, random, budget).run();
    }
    return outcome;
}

} // namespace lianqi::link
