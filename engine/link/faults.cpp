#include "engine/link/faults.hpp"

#include "engine/link/census.hpp"
#include "engine/link/reach.hpp"

namespace lianqi::link {
namespace {

std::vector<Cell> cellsWith(const Board& board, char symbol) {
    std::vector<Cell> cells = board.tileCells();
    std::erase_if(cells, [&](Cell cell) { return board.at(cell) != symbol; });
    return cells;
}

std::vector<Fault> oddKindFaults(const Board& board, const Census& census) {
    std::vector<Fault> faults;
    for (const char symbol : kindSymbols) {
        if (census.isOdd(symbol)) {
            std::vector<Cell> cells = cellsWith(board, symbol);
            Message cause = "kind {} has an odd count, {}, starting at {}: add or remove one"_msg(
                symbol, cells.size(), cellName(cells.front()));
            if (census.undealt() > 0) {
                cause = "{} (odd kinds: {}; ? cells to complete them: {})"_msg(cause, census.oddKinds(),
                                                                               census.undealt());
            }
            faults.push_back({std::move(cause), std::move(cells)});
        }
    }
    return faults;
}

/// The tiles of each space that walls close off from the others. Neither lines nor tiles can leave one.
std::vector<std::vector<Cell>> roomsOf(const Board& board) {
    std::vector<std::vector<Cell>> rooms;
    std::vector<bool> seen(Board::cellLimit);
    std::vector<Cell> open;
    const auto enter = [&](Cell cell) {
        if (board.containsWithRing(cell) && board.at(cell) != wallSymbol && !seen[Board::indexOf(cell)]) {
            seen[Board::indexOf(cell)] = true;
            open.push_back(cell);
        }
    };
    for (const Cell first : board.tileCells()) {
        std::vector<Cell> tiles;
        for (enter(first); !open.empty();) {
            const Cell cell = open.back();
            open.pop_back();
            if (isTile(board.at(cell))) {
                tiles.push_back(cell);
            }
            for (const Cell step : fourSteps) {
                enter(cell + step);
            }
        }
        if (!tiles.empty()) {
            rooms.push_back(std::move(tiles));
        }
    }
    // The smallest room is the likeliest mistake.
    std::ranges::stable_sort(rooms, {}, &std::vector<Cell>::size);
    return rooms;
}

/// Without gravity, the tiles that could meet no partner even if only the walls were in the way.
std::vector<Fault> hiddenTileFaults(const Board& board) {
    const std::vector<Cell> tiles = board.tileCells();
    const Board walls = board.wallsAlone();
    std::vector<Reach> reaches(tiles.size());
    std::ranges::transform(tiles, reaches.begin(), [&](Cell cell) { return reachOf(walls, cell); });

    std::vector<Fault> faults;
    for (std::size_t one = 0; one < tiles.size(); ++one) {
        const char symbol = board.at(tiles[one]);
        const auto meets = [&](std::size_t other) {
            const char partner = board.at(tiles[other]);
            return (partner == symbol || partner == undealtSymbol || symbol == undealtSymbol) &&
                   linked(walls, reaches[one], reaches[other]);
        };
        // Its neighbours in reading order are the likeliest, so look outwards from it.
        bool met = false;
        for (std::size_t gap = 1; !met && gap < tiles.size(); ++gap) {
            met = (one + gap < tiles.size() && meets(one + gap)) || (gap <= one && meets(one - gap));
        }
        if (!met) {
            faults.push_back(
                {"walls keep the tile at {} more than two turns from any partner: move it or a wall"_msg(
                     cellName(tiles[one])),
                 {tiles[one]}});
        }
    }
    return faults;
}

} // namespace

std::vector<Fault> boardFaults(const Board& board, std::optional<int> kinds) {
    const Census census(board);
    if (board.tileCount() == 0) {
        return {{"the board has no tiles: add some pairs, or ? for tiles to be dealt"_msg}};
    }
    if (census.spare() < 0) {
        return oddKindFaults(board, census);
    }
    if (!census.canPairUp()) {
        return {{"the board has an odd number of tiles, {}: add or remove one \"?\""_msg(board.tileCount())}};
    }
    // A fixed board that walls make impossible is still a position: it can be shown, and the solver says so.
    if (census.undealt() == 0) {
        return {};
    }
    if (const int most = census.oddKinds() + census.spare() / 2; kinds > most) {
        return {{"\"kinds\" is {}, but the {} ? cells have room for only {}: lower it, or add cells"_msg(
                     *kinds, census.undealt(), most),
                 cellsWith(board, undealtSymbol)}};
    }
    return wallFaults(board);
}

std::vector<Fault> wallFaults(const Board& board) {
    std::vector<Fault> faults;
    for (std::vector<Cell>& room : roomsOf(board)) {
        if (!Census(board, room).canPairUp()) {
            const std::string place = cellName(room.front());
            Message cause =
                room.size() % 2 != 0
                    ? "walls close off an odd number of tiles, {}, around {}: open a wall, or move a tile"_msg(
                          room.size(), place)
                    : "walls close off tiles around {} whose kinds cannot pair up: open a wall, or move a tile"_msg(
                          place);
            faults.push_back({std::move(cause), std::move(room)});
        }
    }
    return faults.empty() && board.gravity() == Gravity::None ? hiddenTileFaults(board) : faults;
}

} // namespace lianqi::link
