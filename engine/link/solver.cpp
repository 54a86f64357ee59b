#include "engine/link/solver.hpp"

#include "engine/link/beam_search.hpp"
#include "engine/link/connector.hpp"
#include "engine/link/pairing_search.hpp"
#include "engine/link/tracked_board.hpp"

namespace lianqi::link {

Outcome solve(const Board& board, Budget& budget) {
    return solveWithin(board, budget, UINT64_MAX);
}

Outcome solveWithin(const Board& board, Budget& budget, std::uint64_t nodes) {
    const std::uint64_t start = budget.spent();
    Random random(1);
    for (std::size_t width = 1; budget.spent() - start < nodes && budget.spend(); width = widened(width)) {
        for (int attempt = 0; attempt < 8; ++attempt) {
            TrackedBoard game(board);
            budget.spend(game.playUntilStuck(random) / 64);
            if (game.board().tileCount() == 0) {
                return {Verdict::Solved, game.played()};
            }
        }
        if (suitsPairingSearch(board)) {
            Outcome outcome = pairingSearch(board, width * board.tileCount() / 2, random, budget);
            if (outcome.verdict != Verdict::Unknown) {
                return outcome;
            }
        }
        Outcome outcome = beamSearch(board, listOpenPairs, width, random, budget);
        if (outcome.verdict != Verdict::Unknown) {
            return outcome;
        }
    }
    return {};
}

} // namespace lianqi::link
