#include "tests/support/link_samples.hpp"

#include <numeric>

#include "engine/link/connector.hpp"
#include "engine/link/dealer.hpp"

namespace lianqi::link::sample {

Rows randomRows(const Recipe& recipe, Random& random) {
    Rows rows(recipe.height, std::string(recipe.width, emptySymbol));
    std::vector<char*> cells;
    for (std::string& row : rows) {
        for (char& cell : row) {
            if (const int roll = random.below(100); roll < recipe.walls) {
                cell = wallSymbol;
            } else if (roll >= recipe.walls + recipe.gaps) {
                cells.push_back(&cell);
            }
        }
    }
    random.shuffle(cells);
    for (std::size_t i = 0; i < cells.size() / 2 * 2; ++i) {
        *cells[i] = kindSymbols[i / 2 % recipe.kinds];
    }
    return rows;
}

Recipe anyRecipe(int longestSide, int mostKinds, Random& random) {
    return {random.between(1, longestSide), random.between(1, longestSide), random.between(1, mostKinds),
            random.below(3) * 8, random.below(5) * 20};
}

Gravity gravityInTurn(int round) {
    return static_cast<Gravity>(round % gravityNames.size());
}

Setup setupOf(Rows rows, Gravity gravity) {
    Setup setup;
    setup.rows = std::move(rows);
    setup.gravity = gravity;
    return setup;
}

Setup randomShape(const Recipe& recipe, Gravity gravity, int fixedPercent, Random& random) {
    Rows rows = randomRows(recipe, random);
    for (std::string& row : rows) {
        for (char& cell : row) {
            cell = isTile(cell) && random.below(100) >= fixedPercent ? undealtSymbol : cell;
        }
    }
    return setupOf(std::move(rows), gravity);
}

Setup rectangle(int width, int height, Gravity gravity) {
    return setupOf(Rows(height, std::string(width, undealtSymbol)), gravity);
}

std::vector<Board> thinnedDeals(int width, int height, int percent, int count) {
    Random random(1);
    std::vector<Board> boards;
    const int wanted = width * height * percent / 100;
    while (std::ssize(boards) < count) {
        Board board = dealBoard(rectangle(width, height).board(), kindCount, random.next()).board;
        while (board.tileCount() > wanted && hasOpenPair(board)) {
            const std::vector<Pair> pairs = openPairs(board);
            board.remove(random.pick(pairs));
        }
        if (board.tileCount() <= wanted) {
            boards.push_back(board);
        }
    }
    return boards;
}

std::vector<Pair> likePairs(const Board& board) {
    std::vector<Pair> pairs;
    const std::vector<Cell> tiles = board.tileCells();
    for (const Cell one : tiles) {
        for (const Cell other : tiles) {
            if (one < other && board.at(one) == board.at(other)) {
                pairs.push_back({one, other});
            }
        }
    }
    return pairs;
}

std::vector<Millis> steadyTimes(std::size_t count, Millis pace) {
    std::vector<Millis> times(count, pace);
    std::partial_sum(times.begin(), times.end(), times.begin());
    return times;
}

Level levelOf(std::string_view text) {
    const std::array rulebook{&rules()};
    return readLevel(text, rulebook);
}

} // namespace lianqi::link::sample
