#pragma once

#include <optional>

#include "engine/core/position.hpp"
#include "engine/link/board.hpp"

namespace lianqi::link {

/// A game in play. A move is "a1-c4", or "shuffle:BAAB" with the tiles' new kinds in reading order.
class Position final : public lianqi::Position {
public:
    /// Takes a settled board. Without a number of `shuffles`, there is no limit.
    explicit Position(const Board& board, std::optional<int> shuffles = {})
        : board_(board), shufflesLeft_(shuffles) {}

    const Board& board() const { return board_; }
    std::optional<int> shufflesLeft() const { return shufflesLeft_; }

    std::unique_ptr<lianqi::Position> clone() const override;
    std::string play(std::string_view move) override;
    std::string status() const override;
    void describe(Json& answer, const Query& query) const override;
    std::string diagram(const Query& query) const override;
    Json legalMoves() const override;
    Solution solve(Query& query) const override;
    Hint hint(Query& query) const override;

private:
    std::string shuffle(std::string_view typed);

    Board board_;
    std::optional<int> shufflesLeft_;
};

inline constexpr std::string_view shufflePrefix = "shuffle:";

/// For a move in its canonical spelling, as a History holds it.
inline bool isShuffle(std::string_view move) {
    return move.starts_with(shufflePrefix);
}

/// The match that a move other than a shuffle names. Throws Error if it names none.
Pair pairOf(std::string_view move);

} // namespace lianqi::link
