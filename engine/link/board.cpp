#include "engine/link/board.hpp"

#include <algorithm>
#include <ranges>

namespace lianqi::link {
namespace {

constexpr int across = static_cast<int>(Axis::Horizontal);
constexpr int down = static_cast<int>(Axis::Vertical);

} // namespace

Board::Board(const std::vector<std::string>& rows, Gravity gravity)
    : width_(rows.empty() ? 0 : static_cast<int>(rows.front().size())),
      height_(static_cast<int>(rows.size())),
      gravity_(gravity) {
    symbols_.fill(emptySymbol);
    for (int row = 0; row < height_; ++row) {
        for (int column = 0; column < width_; ++column) {
            put({row, column}, rows[row][column]);
        }
    }
}

std::vector<std::string> Board::rows() const {
    std::vector<std::string> all;
    all.reserve(height_);
    for (int line = 0; line < height_; ++line) {
        all.emplace_back(row(line));
    }
    return all;
}

std::vector<Cell> Board::tileCells() const {
    std::vector<Cell> cells;
    cells.reserve(tileCount_);
    for (int line = 0; line < height_; ++line) {
        forEachPlace(tiles(Axis::Horizontal, line), [&](int column) { cells.push_back({line, column}); });
    }
    return cells;
}

Board Board::wallsAlone() const {
    Board walls = *this;
    for (const Cell cell : tileCells()) {
        walls.put(cell, emptySymbol);
    }
    return walls;
}

void Board::put(Cell cell, char symbol) {
    char& held = symbols_[indexOf(cell)];
    if (isTile(held) != isTile(symbol)) {
        toggleTile(cell);
        tileCount_ += isTile(symbol) ? 1 : -1;
    }
    if ((held == wallSymbol) != (symbol == wallSymbol)) {
        filled_[across][cell.row + 1] ^= bitOf(cell.column);
        filled_[down][cell.column + 1] ^= bitOf(cell.row);
    }
    held = symbol;
}

void Board::settle(Slides* slides) {
    settleLines(placesFrom(0, height_), placesFrom(0, width_), slides);
}

void Board::remove(Pair pair, Slides* slides) {
    put(pair.first, emptySymbol);
    put(pair.second, emptySymbol);
    if (gravity_ != Gravity::None) {
        settleLines(bitOf(pair.first.row) | bitOf(pair.second.row),
                    bitOf(pair.first.column) | bitOf(pair.second.column), slides);
    }
}

void Board::putBack(Pair pair, char first, char second, const Slides& slides) {
    for (const Slide& slide : std::views::reverse(slides)) {
        move(slide.to, slide.from);
    }
    put(pair.first, first);
    put(pair.second, second);
}

void Board::toggleTile(Cell cell) {
    for (Lines* lines : {&filled_, &tiles_}) {
        (*lines)[across][cell.row + 1] ^= bitOf(cell.column);
        (*lines)[down][cell.column + 1] ^= bitOf(cell.row);
    }
}

void Board::move(Cell from, Cell to) {
    toggleTile(from);
    toggleTile(to);
    std::swap(symbols_[indexOf(from)], symbols_[indexOf(to)]);
}

// Only a line in which something has changed can have a loose tile. Sliding along rows disturbs columns,
// and the other way round.
void Board::settleLines(Mask rows, Mask columns, Slides* slides) {
    const Pulls pulls = pullsOf(gravity_);
    while (rows != 0) {
        columns |= pullLines(Axis::Horizontal, pulls.horizontal, rows, slides);
        rows = pullLines(Axis::Vertical, pulls.vertical, columns, slides);
        columns = 0;
    }
}

/// Gives the crossing lines that changed.
Mask Board::pullLines(Axis axis, Pull pull, Mask lines, Slides* slides) {
    if (pull == Pull::None) {
        return 0;
    }
    // The places before `split` slide one way, and the rest the other.
    const int length = axis == Axis::Horizontal ? width_ : height_;
    const int split = pull == Pull::Back || pull == Pull::Forward ? length : length / 2;
    const bool forward = pull == Pull::Forward || pull == Pull::Inward;
    Mask changed = 0;
    forEachPlace(lines, [&](int line) {
        changed |= pack(axis, line, placesFrom(0, split), forward, slides);
        changed |= pack(axis, line, placesFrom(split, length), !forward, slides);
    });
    return changed;
}

/// Slides the tiles in one part of a line, the leading tile first. Gives the places that changed.
Mask Board::pack(Axis axis, int line, Mask part, bool forward, Slides* slides) {
    const Mask before = filled(axis, line);
    while (true) {
        const Mask gaps = ~filled(axis, line) & part;
        const Mask loose = tiles(axis, line) & part & (forward ? gaps >> 1U : gaps << 1U);
        if (loose == 0) {
            return before ^ filled(axis, line);
        }
        const int place = forward ? lastPlace(loose) : firstPlace(loose);
        const Mask run = runAround(place, filled(axis, line)) & part;
        const Cell from = cellOn(axis, line, place);
        const Cell to = cellOn(axis, line, forward ? lastPlace(run) : firstPlace(run));
        if (slides != nullptr) {
            slides->push_back({from, to, at(from)});
        }
        move(from, to);
    }
}

Slides slidesAfter(Board board, Pair pair) {
    Slides steps;
    board.remove(pair, &steps);
    Slides whole;
    for (const Slide& step : steps) {
        const auto earlier = std::ranges::find(whole, step.from, &Slide::to);
        if (earlier == whole.end()) {
            whole.push_back(step);
        } else {
            earlier->to = step.to;
        }
    }
    return whole;
}

std::string moveName(Pair pair) {
    const auto [first, second] = pair.ordered();
    return pairName(first, second);
}

std::vector<std::string> moveNames(const Plan& plan) {
    std::vector<std::string> names(plan.size());
    std::ranges::transform(plan, names.begin(), moveName);
    return names;
}

Plan planOf(const std::vector<std::string>& moves) {
    Plan plan;
    plan.reserve(moves.size());
    for (const std::string& move : moves) {
        const auto [first, second] = parsePair(move);
        plan.push_back({first, second});
    }
    return plan;
}

} // namespace lianqi::link
