#include "tests/support/slow_search.hpp"

#include <queue>

namespace lianqi::test {
namespace {

template <class State>
using Heap = std::priority_queue<std::pair<int, State>, std::vector<std::pair<int, State>>, std::greater<>>;

std::vector<std::string> boardsAfter(const std::string& text, int width) {
    const int blank = static_cast<int>(text.find('0'));
    std::vector<std::string> boards;
    for (const int place : {blank - width, blank + width, blank - 1, blank + 1}) {
        if (place >= 0 && place < std::ssize(text) &&
            (place / width == blank / width || place % width == blank % width)) {
            boards.push_back(text);
            std::swap(boards.back()[blank], boards.back()[place]);
        }
    }
    return boards;
}

int manhattan(const std::string& text, int width) {
    int sum = 0;
    for (int place = 0; place < std::ssize(text); ++place) {
        if (const int home = text[place] - '1'; home >= 0) {
            sum += std::abs(place / width - home / width) + std::abs(place % width - home % width);
        }
    }
    return sum;
}

std::optional<int> slowStep(const Rows& rows, march::Grid grid, Cell from, Cell to) {
    if (to.row < 0 || to.row >= std::ssize(rows) || to.column < 0 || to.column >= std::ssize(rows[0]) ||
        rows[to.row][to.column] == '#' || from == to) {
        return std::nullopt;
    }
    const char symbol = rows[to.row][to.column];
    const int straight = symbol == '~' ? 17 : symbol == ',' ? 12 : 10;
    if (grid == march::Grid::Hex) {
        const double apart = std::abs((to.column + to.row % 2 * 0.5) - (from.column + from.row % 2 * 0.5));
        return apart <= 1 ? std::optional(straight) : std::nullopt;
    }
    if (from.row == to.row || from.column == to.column) {
        return straight;
    }
    if (grid == march::Grid::Square4 || rows[from.row][to.column] == '#' ||
        rows[to.row][from.column] == '#') {
        return std::nullopt;
    }
    return symbol == '~' ? 23 : symbol == ',' ? 16 : 14;
}

} // namespace

std::string textOf(const slide::Board& board) {
    std::string text;
    for (int place = 0; place < board.shape().cells(); ++place) {
        text += static_cast<char>('0' + board.at(place));
    }
    return text;
}

slide::Board boardOf(slide::Shape shape, const std::string& text) {
    std::vector<int> tiles;
    for (const char tile : text) {
        tiles.push_back(tile - '0');
    }
    return {shape, tiles};
}

std::unordered_map<std::string, int> slideDistances(slide::Shape shape) {
    std::queue<std::string> queue({textOf(slide::Board(shape))});
    std::unordered_map<std::string, int> distances{{queue.front(), 0}};
    for (; !queue.empty(); queue.pop()) {
        const int distance = distances[queue.front()];
        for (const std::string& next : boardsAfter(queue.front(), shape.width)) {
            if (distances.emplace(next, distance + 1).second) {
                queue.push(next);
            }
        }
    }
    return distances;
}

int textbookSlide(const slide::Board& board) {
    const int width = board.shape().width;
    const std::string goal = textOf(slide::Board(board.shape()));
    std::unordered_map<std::string, int> moves{{textOf(board), 0}};
    Heap<std::string> heap;
    for (heap.emplace(0, textOf(board)); heap.top().second != goal;) {
        const std::string text = heap.top().second;
        heap.pop();
        const int made = moves[text] + 1;
        for (const std::string& next : boardsAfter(text, width)) {
            if (const auto [known, fresh] = moves.emplace(next, made); fresh || made < known->second) {
                known->second = made;
                heap.emplace(made + manhattan(next, width), next);
            }
        }
    }
    return moves[goal];
}

std::optional<int> slowMarch(const Rows& rows, march::Grid grid) {
    Heap<Cell> heap;
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (const std::size_t column = rows[row].find('S'); column != std::string::npos) {
            heap.emplace(0, Cell{row, static_cast<int>(column)});
        }
    }
    std::vector closed(rows.size(), std::vector<bool>(rows[0].size()));
    while (!heap.empty()) {
        const auto [cost, cell] = heap.top();
        heap.pop();
        if (rows[cell.row][cell.column] == 'E') {
            return cost;
        }
        if (closed[cell.row][cell.column]) {
            continue;
        }
        closed[cell.row][cell.column] = true;
        for (int around = 0; around < 9; ++around) {
            const Cell next = cell + Cell{around / 3 - 1, around % 3 - 1};
            if (const auto step = slowStep(rows, grid, cell, next); step && !closed[next.row][next.column]) {
                heap.emplace(cost + *step, next);
            }
        }
    }
    return std::nullopt;
}

Rows noisyMap(int width, int height, int wallPercent, Random& random) {
    Rows rows(height, std::string(width, '.'));
    for (std::string& row : rows) {
        for (char& symbol : row) {
            symbol = random.below(100) < wallPercent ? '#' : random.pick(std::string_view(".,~"));
        }
    }
    const int start = random.below(width * height);
    const int end = (start + random.between(1, width * height - 1)) % (width * height);
    rows[start / width][start % width] = 'S';
    rows[end / width][end % width] = 'E';
    return rows;
}

} // namespace lianqi::test
