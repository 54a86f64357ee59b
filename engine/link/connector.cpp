#include "engine/link/connector.hpp"

#include <cstring>
#include <utility>

#include "engine/link/reach.hpp"

namespace lianqi::link {
namespace {

/// Zero if the cell is shut in on all four sides.
Mask exitsOf(const Board& board, Cell cell) {
    constexpr Mask bothSides = 0b101;
    return ~(board.filled(Axis::Horizontal, cell.row) >> cell.column &
             board.filled(Axis::Vertical, cell.column) >> cell.row) &
           bothSides;
}

/// Zero if the way is clear along `from`'s row and then `to`'s column, whether or not that makes a turn.
Mask obstaclesAtCorner(const Board& board, Cell from, Cell to) {
    const bool turns = (from.row - to.row) * (from.column - to.column) != 0;
    const Mask corner = static_cast<Mask>(turns) * bitOf(to.column);
    return (board.filled(Axis::Horizontal, from.row) & (placesBetween(from.column, to.column) | corner)) |
           (board.filled(Axis::Vertical, to.column) & placesBetween(from.row, to.row));
}

/// Where a line's middle leg lies, and how far that is outside the span of its two tiles.
struct MiddleLeg {
    int place;
    int detour;
};

/// The nearest of `places` to tiles at the places `one` and `other`. With none, the detour is longer than
/// any.
MiddleLeg nearestLeg(Mask places, int one, int other) {
    const int low = std::min(one, other);
    const Mask before = places & (bitOf(low) - 1);
    const Mask rest = places ^ before;
    const int detourBefore = before == 0 ? Board::lineLimit : low - lastPlace(before);
    const int detourAfter =
        rest == 0 ? Board::lineLimit : std::max(firstPlace(rest) - std::max(one, other), 0);
    return detourBefore <= detourAfter ? MiddleLeg{low - detourBefore, detourBefore}
                                       : MiddleLeg{firstPlace(rest), detourAfter};
}

std::optional<Connector> withTwoTurns(const Board& board, Cell from, Cell to) {
    const Reach one = reachOf(board, from);
    const Reach other = reachOf(board, to);
    const Mask columns = clearBetween(board, Axis::Horizontal, from.row, to.row, one.inRow & other.inRow);
    const Mask rows =
        clearBetween(board, Axis::Vertical, from.column, to.column, one.inColumn & other.inColumn);
    if ((columns | rows) == 0) {
        return std::nullopt;
    }
    const MiddleLeg column = nearestLeg(columns, from.column, to.column);
    const MiddleLeg row = nearestLeg(rows, from.row, to.row);
    if (column.detour < row.detour) {
        return Connector{{from, {from.row, column.place}, {to.row, column.place}, to}, 2};
    }
    return Connector{{from, {row.place, from.column}, {row.place, to.column}, to}, 2};
}

/// A bit for each of eight cells in a row that holds the same symbol as its partner in `others`.
Mask sameSymbols(const char* symbols, const char* others) {
    constexpr Mask highBits = 0x8080808080808080U;
    constexpr Mask gather =
        std::endian::native == std::endian::little ? 0x0102040810204080U : 0x8040201008040201U;
    Mask one = 0;
    Mask other = 0;
    std::memcpy(&one, symbols, sizeof one);
    std::memcpy(&other, others, sizeof other);
    // Symbols are ASCII, so no byte borrows from the next.
    return (((highBits - (one ^ other)) & highBits) >> 7U) * gather >> 56U;
}

/// Those of `cells` in a row that hold the same symbol as the cell `step` away.
Mask twinsAt(const Board& board, int row, Cell step, Mask cells) {
    const char* symbols = board.row(row).data();
    const char* others = board.row(row + step.row).data() + step.column;
    Mask same = 0;
    for (int column = 0; column <= lastPlace(cells); column += 8) {
        same |= sameSymbols(symbols + column, others + column) << (column + 1);
    }
    return same & cells;
}

/// The tiles of a row that are shut in on all four sides.
Mask shutTiles(const Board& board, int row) {
    const Mask filled = board.filled(Axis::Horizontal, row);
    return board.tiles(Axis::Horizontal, row) & filled << 1U & filled >> 1U &
           board.filled(Axis::Horizontal, row - 1) & board.filled(Axis::Horizontal, row + 1);
}

/// Visits the pairs with a tile that is shut in. It can only match a neighbour, so a row is done at a time.
bool visitShutPairs(const Board& board, auto&& visit) {
    Mask shutAbove = 0;
    for (int row = 0; row < board.height(); ++row) {
        const Mask shut = shutTiles(board, row);
        const auto visitTwins = [&](Cell step, Mask cells) {
            for (Mask twins = twinsAt(board, row, step, cells); twins != 0; twins &= twins - 1) {
                const Cell cell{row, firstPlace(twins)};
                if (!visit(Pair{cell + step, cell})) {
                    return false;
                }
            }
            return true;
        };
        if ((shut | shutAbove) != 0 &&
            !(visitTwins({0, -1}, shut | shut << 1U) && visitTwins({-1, 0}, shut | shutAbove))) {
            return false;
        }
        shutAbove = shut;
    }
    return true;
}

/// Visits the other pairs, by trying each tile that is not shut in against the earlier ones of its kind.
bool visitExposedPairs(const Board& board, auto&& visit) {
    constexpr int batch = 4;
    std::array<Reach, maxSide * maxSide + batch> tiles;
    int count = 0;
    for (int row = 0; row < board.height(); ++row) {
        Mask rest = board.tiles(Axis::Horizontal, row) & ~shutTiles(board, row);
        // Writing a batch whether or not the row has that many spares the processor a wrong guess a row.
        do {
            for (int i = 0; i < batch; ++i, rest &= rest - 1) {
                tiles[count].row = row;
                tiles[count].column = firstPlace(rest | bitOf(maxSide));
                count += rest != 0 ? 1 : 0;
            }
        } while (rest != 0);
    }

    std::array<int, 'Z' - '0' + 1> latestOfKind;
    latestOfKind.fill(-1);
    std::array<int, tiles.size()> previous;
    std::array<int, tiles.size()> followers;
    int followerCount = 0;
    for (int tile = 0; tile < count; ++tile) {
        tiles[tile] = reachOf(board, tiles[tile].cell());
        previous[tile] = std::exchange(latestOfKind[board.at(tiles[tile].cell()) - '0'], tile);
        followers[followerCount] = tile;
        followerCount += previous[tile] >= 0 ? 1 : 0;
    }

    for (const int tile : std::span(followers).first(followerCount)) {
        for (int other = previous[tile]; other >= 0; other = previous[other]) {
            if (linked(board, tiles[other], tiles[tile]) &&
                !visit(Pair{tiles[other].cell(), tiles[tile].cell()})) {
                return false;
            }
        }
    }
    return true;
}

/// Visits open pairs until `visit` returns false.
bool visitOpenPairs(const Board& board, auto&& visit) {
    return visitShutPairs(board, visit) && visitExposedPairs(board, visit);
}

} // namespace

std::string Connector::path() const {
    std::string letters;
    for (int leg = 0; leg <= turns; ++leg) {
        const int down = cells[leg + 1].row - cells[leg].row;
        const int right = cells[leg + 1].column - cells[leg].column;
        letters.append(std::abs(down + right), down < 0 ? 'u' : down > 0 ? 'd' : right < 0 ? 'l' : 'r');
    }
    return letters;
}

std::optional<Connector> connect(const Board& board, const Pair& pair) {
    const auto& [from, to] = pair;
    // On a crowded board this settles nearly every pair.
    if (std::min(exitsOf(board, from), exitsOf(board, to)) == 0 && !areNeighbours(from, to)) {
        return std::nullopt;
    }
    const Mask rowFirst = obstaclesAtCorner(board, from, to);
    if (std::min(rowFirst, obstaclesAtCorner(board, to, from)) != 0) {
        return withTwoTurns(board, from, to);
    }
    if (from.row == to.row || from.column == to.column) {
        return Connector{{from, to}, 0};
    }
    return Connector{{from, rowFirst == 0 ? Cell{from.row, to.column} : Cell{to.row, from.column}, to}, 1};
}

std::vector<Pair> openPairs(const Board& board) {
    std::vector<Pair> pairs;
    listOpenPairs(board, pairs);
    return pairs;
}

void listOpenPairs(const Board& board, std::vector<Pair>& pairs) {
    pairs.clear();
    visitOpenPairs(board, [&](Pair pair) {
        pairs.push_back(pair);
        return true;
    });
}

bool hasOpenPair(const Board& board) {
    return !visitOpenPairs(board, [](Pair) { return false; });
}

} // namespace lianqi::link
