#include "engine/link/refusal.hpp"

#include "engine/link/reach.hpp"

namespace lianqi::link {
namespace {

/// A breadth-first search in which a step is a whole straight leg. Empty if there is no line at all.
std::vector<Cell> lineWithFewestTurns(const Board& board, Cell from, Cell to) {
    // Searching backwards leaves each cell pointing at the next corner on the way to `to`.
    std::vector<std::optional<Cell>> next(Board::cellLimit);
    std::vector<Cell> queue{to};
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Cell corner = queue[head];
        for (const Cell step : fourSteps) {
            Cell cell = corner + step;
            for (; board.containsWithRing(cell) && board.at(cell) == emptySymbol; cell = cell + step) {
                if (!next[Board::indexOf(cell)]) {
                    next[Board::indexOf(cell)] = corner;
                    queue.push_back(cell);
                }
            }
            if (cell == from) {
                std::vector<Cell> line{from, corner};
                while (line.back() != to) {
                    line.push_back(*next[Board::indexOf(line.back())]);
                }
                return line;
            }
        }
    }
    return {};
}

} // namespace

Message Refusal::message() const {
    switch (cause) {
    case Cause::OffBoard:
        return "{} is off the board"_msg(cellName(cell));
    case Cause::Empty:
        return "{} is empty"_msg(cellName(cell));
    case Cause::Wall:
        return "{} is a wall"_msg(cellName(cell));
    case Cause::SameCell:
        return "a tile cannot match itself"_msg;
    case Cause::DifferentKinds:
        return "the tiles are of different kinds"_msg;
    case Cause::TooManyTurns:
        return turns() == 3 ? "needs three turns"_msg : "needs {} turns"_msg(turns());
    case Cause::NoPath:
        break;
    }
    return "no path joins the tiles"_msg;
}

std::optional<Refusal> refusalOf(const Board& board, Pair pair) {
    using enum Refusal::Cause;
    for (const Cell cell : {pair.first, pair.second}) {
        if (!board.contains(cell)) {
            return Refusal{OffBoard, cell};
        }
        if (!isTile(board.at(cell))) {
            return Refusal{board.at(cell) == wallSymbol ? Wall : Empty, cell};
        }
    }
    if (pair.first == pair.second) {
        return Refusal{SameCell, pair.second};
    }
    if (board.at(pair.first) != board.at(pair.second)) {
        return Refusal{DifferentKinds, pair.second};
    }
    if (linked(board, pair)) {
        return std::nullopt;
    }
    std::vector<Cell> line = lineWithFewestTurns(board, pair.first, pair.second);
    return Refusal{line.empty() ? NoPath : TooManyTurns, pair.second, std::move(line)};
}

} // namespace lianqi::link
