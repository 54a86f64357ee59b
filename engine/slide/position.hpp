#pragma once

#include "engine/core/position.hpp"
#include "engine/slide/solver.hpp"

namespace lianqi::slide {

/// A puzzle in play. A move is the way that the blank goes: "u", "d", "l" or "r".
class Position final : public lianqi::Position {
public:
    explicit Position(const Board& board) : board_(board) {}

    const Board& board() const { return board_; }

    std::unique_ptr<lianqi::Position> clone() const override;
    std::string play(std::string_view move) override;
    std::string status() const override;
    void describe(Json& answer, const Query& query) const override;
    std::string diagram(const Query& query) const override;
    Json legalMoves() const override;
    Solution solve(Query& query) const override;

private:
    Board board_;
};

/// The search that the choices "algorithm", "heuristic" and "weight" ask for, if there are any.
std::optional<Plan> solveAsChosen(const Board& board, Query& query);

/// Why a board fails the parity test, and the fix.
Message whyUnsolvable();

} // namespace lianqi::slide
