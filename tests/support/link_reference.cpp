#include "tests/support/link_reference.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace lianqi::link::reference {
namespace {

constexpr std::string_view letters = "udlr";
constexpr std::array<Cell, 4> steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

int heightOf(const Rows& rows) {
    return static_cast<int>(rows.size());
}

int widthOf(const Rows& rows) {
    return static_cast<int>(rows.front().size());
}

/// The ring is empty, and beyond it is wall.
char at(const Rows& rows, Cell cell) {
    const int outside =
        std::max({-cell.row, -cell.column, cell.row - heightOf(rows) + 1, cell.column - widthOf(rows) + 1});
    return outside <= 0 ? rows[cell.row][cell.column] : outside == 1 ? '.' : '#';
}

std::vector<Cell> tilesOf(const Rows& rows) {
    std::vector<Cell> cells;
    for (int row = 0; row < heightOf(rows); ++row) {
        for (int column = 0; column < widthOf(rows); ++column) {
            if (isTile(rows[row][column])) {
                cells.push_back({row, column});
            }
        }
    }
    return cells;
}

bool isLegal(const Rows& rows, Pair pair) {
    return pair.first != pair.second && isTile(at(rows, pair.first)) &&
           at(rows, pair.first) == at(rows, pair.second) && joins(rows, pair);
}

/// Which way a tile at `place` is pulled by the gravities named: -1, 0 or 1.
int wayOf(Gravity gravity, std::array<Gravity, 4> backForwardInOut, int place, int length) {
    const auto [back, forward, in, out] = backForwardInOut;
    const int inward = place < length / 2 ? 1 : -1;
    if (gravity == in || gravity == Gravity::In) {
        return (place + inward < length / 2) == (place < length / 2) ? inward : 0;
    }
    if (gravity == out || gravity == Gravity::Out) {
        return -inward;
    }
    return gravity == back ? -1 : gravity == forward ? 1 : 0;
}

void slide(Rows& rows, auto&& stepOf) {
    for (bool moved = true; moved;) {
        moved = false;
        for (const Cell from : tilesOf(rows)) {
            const Cell to = from + stepOf(from);
            if (to.row >= 0 && to.row < heightOf(rows) && to.column >= 0 && to.column < widthOf(rows) &&
                at(rows, to) == '.') {
                std::swap(rows[from.row][from.column], rows[to.row][to.column]);
                moved = true;
            }
        }
    }
}

bool search(const Rows& rows, Gravity gravity, std::set<Rows>& seen) {
    return tilesOf(rows).empty() ||
           (seen.insert(rows).second && std::ranges::any_of(openPairs(rows), [&](Pair pair) {
                return search(after(rows, gravity, pair), gravity, seen);
            }));
}

} // namespace

std::optional<Line> bestLine(const Rows& rows, Pair pair) {
    std::set<std::tuple<Line, Cell, int>> open;
    std::set<std::pair<Cell, int>> done;
    for (int way = 0; way < 4; ++way) {
        open.emplace(Line{0, 1}, pair.first + steps[way], way);
    }
    while (!open.empty()) {
        const auto [line, cell, way] = open.extract(open.begin()).value();
        if (cell == pair.second) {
            return line;
        }
        if (at(rows, cell) == '.' && done.emplace(cell, way).second) {
            for (int next = 0; next < 4; ++next) {
                open.emplace(Line{line.turns + (next == way ? 0 : 1), line.steps + 1}, cell + steps[next],
                             next);
            }
        }
    }
    return std::nullopt;
}

std::optional<Line> walk(const Rows& rows, Pair pair, std::string_view path) {
    Line line;
    Cell cell = pair.first;
    for (std::size_t i = 0; i < path.size(); ++i, ++line.steps) {
        if (i > 0 && at(rows, cell) != '.') {
            return std::nullopt;
        }
        line.turns += i > 0 && path[i] != path[i - 1] ? 1 : 0;
        cell = cell + steps.at(letters.find(path[i]));
    }
    return cell == pair.second ? std::optional(line) : std::nullopt;
}

bool joins(const Rows& rows, Pair pair) {
    const auto clearVia = [&](Cell first, Cell second) {
        Cell cell = pair.first;
        for (const Cell corner : {first, second, pair.second}) {
            while (cell != corner) {
                cell = cell + Cell{std::clamp(corner.row - cell.row, -1, 1),
                                   std::clamp(corner.column - cell.column, -1, 1)};
                if (cell != pair.second && at(rows, cell) != '.') {
                    return false;
                }
            }
        }
        return true;
    };
    for (int row = -1; row <= heightOf(rows); ++row) {
        if (clearVia({row, pair.first.column}, {row, pair.second.column})) {
            return true;
        }
    }
    for (int column = -1; column <= widthOf(rows); ++column) {
        if (clearVia({pair.first.row, column}, {pair.second.row, column})) {
            return true;
        }
    }
    return false;
}

std::vector<Pair> openPairs(const Rows& rows) {
    const std::vector<Cell> tiles = tilesOf(rows);
    std::vector<Pair> pairs;
    for (std::size_t one = 0; one < tiles.size(); ++one) {
        for (std::size_t other = one + 1; other < tiles.size(); ++other) {
            if (isLegal(rows, {tiles[one], tiles[other]})) {
                pairs.push_back({tiles[one], tiles[other]});
            }
        }
    }
    return pairs;
}

Rows settled(Rows rows, Gravity gravity) {
    using enum Gravity;
    for (Rows before; before != rows;) {
        before = rows;
        slide(rows, [&](Cell cell) {
            return Cell{
                0, wayOf(gravity, {Left, Right, InHorizontal, OutHorizontal}, cell.column, widthOf(rows))};
        });
        slide(rows, [&](Cell cell) {
            return Cell{wayOf(gravity, {Up, Down, InVertical, OutVertical}, cell.row, heightOf(rows)), 0};
        });
    }
    return rows;
}

Rows after(Rows rows, Gravity gravity, Pair pair) {
    rows[pair.first.row][pair.first.column] = '.';
    rows[pair.second.row][pair.second.column] = '.';
    return settled(std::move(rows), gravity);
}

bool wins(const Rows& rows, Gravity gravity, const Plan& plan) {
    Rows now = settled(rows, gravity);
    for (const Pair pair : plan) {
        if (!isLegal(now, pair)) {
            return false;
        }
        now = after(std::move(now), gravity, pair);
    }
    return tilesOf(now).empty();
}

bool winnable(const Rows& rows, Gravity gravity) {
    std::set<Rows> seen;
    return search(settled(rows, gravity), gravity, seen);
}

bool dealable(Rows rows, Gravity gravity, std::string_view symbols) {
    for (std::string& row : rows) {
        if (const std::size_t column = row.find('?'); column != std::string::npos) {
            return std::ranges::any_of(symbols, [&](char symbol) {
                row[column] = symbol;
                return dealable(rows, gravity, symbols);
            });
        }
    }
    return winnable(rows, gravity);
}

} // namespace lianqi::link::reference
