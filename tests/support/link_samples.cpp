#include "tests/support/link_samples.hpp"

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

Gravity anyGravity(Random& random) {
    return static_cast<Gravity>(random.below(gravityNames.size()));
}

Setup setupOf(Rows rows, Gravity gravity) {
    Setup setup;
    setup.rows = std::move(rows);
    setup.gravity = gravity;
    return setup;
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

Level levelOf(std::string_view text) {
    const std::array rulebook{&rules()};
    return readLevel(text, rulebook);
}

} // namespace lianqi::link::sample
