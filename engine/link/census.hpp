#pragma once

#include <algorithm>
#include <span>

#include "engine/link/board.hpp"

namespace lianqi::link {

/// How many tiles there are of each kind, and how many are undealt.
class Census {
public:
    explicit Census(const Board& board) : Census(board, board.tileCells()) {}
    Census(const Board& board, std::span<const Cell> tiles) {
        for (const Cell cell : tiles) {
            ++counts_[kindOf(board.at(cell))];
        }
    }

    int count(char symbol) const { return counts_[kindOf(symbol)]; }
    int undealt() const { return count(undealtSymbol); }
    bool isOdd(char symbol) const { return count(symbol) % 2 != 0; }

    /// Each of these needs an undealt tile to complete it.
    int oddKinds() const {
        return static_cast<int>(
            std::ranges::count_if(kindSymbols, [&](char symbol) { return isOdd(symbol); }));
    }

    /// The undealt tiles that no odd kind needs.
    int spare() const { return undealt() - oddKinds(); }

    bool canPairUp() const { return spare() >= 0 && spare() % 2 == 0; }

    /// Whether two tiles could be dealt alike, and the rest still pair up.
    bool allows(char one, char other) const {
        if (one != undealtSymbol && other != undealtSymbol) {
            return one == other;
        }
        const char fixed = one == undealtSymbol ? other : one;
        return (fixed != undealtSymbol && isOdd(fixed)) || spare() >= 2;
    }

    void remove(char symbol) { --counts_[kindOf(symbol)]; }

private:
    std::array<int, kindCount + 1> counts_{};
};

} // namespace lianqi::link
