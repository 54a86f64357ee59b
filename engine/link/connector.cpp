#include "engine/link/connector.hpp"

#include <climits>
#include <cstring>

#include "engine/link/reach.hpp"

namespace lianqi::link {
namespace {

/// Where a line's middle leg lies, and a cost that orders lines by turns and then by steps.
struct MiddleLeg {
    int place = 0;
    int cost = INT_MAX;
};

/// The best of `places` for a middle leg between tiles at the places `one` and `other`.
MiddleLeg bestMiddleLeg(Mask places, int one, int other) {
    if (places == 0) {
        return {};
    }
    if (const Mask level = places & (bitOf(one) | bitOf(other)); level != 0) {
        return {firstPlace(level), one == other ? 0 : 1};
    }
    const int low = std::min(one, other);
    const int high = std::max(one, other);
    const Mask before = places & (bitOf(low) - 1);
    const Mask rest = places ^ before;
    const int detourBefore = before == 0 ? Board::lineLimit : low - lastPlace(before);
    const int detourAfter = rest == 0 ? Board::lineLimit : std::max(firstPlace(rest) - high, 0);
    return detourBefore <= detourAfter ? MiddleLeg{low - detourBefore, 2 + detourBefore}
                                       : MiddleLeg{firstPlace(rest), 2 + detourAfter};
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

/// Visits open pairs until `visit` returns false. A tile that is shut in on all four sides can only match
/// a neighbour, so those are found a row at a time; the other tiles are tried against those of their kind.
bool visitOpenPairs(const Board& board, auto&& visit) {
    struct Exposed {
        Reach reach;
        int previous;
    };
    std::array<Exposed, maxSide * maxSide> exposed;
    std::array<int, 'Z' - '0' + 1> latestOfKind;
    latestOfKind.fill(-1);
    int count = 0;
    Mask shutAbove = 0;
    for (int row = 0; row < board.height(); ++row) {
        const Mask tiles = board.tiles(Axis::Horizontal, row);
        const Mask filled = board.filled(Axis::Horizontal, row);
        const Mask shut = tiles & filled << 1U & filled >> 1U & board.filled(Axis::Horizontal, row - 1) &
                          board.filled(Axis::Horizontal, row + 1);
        for (const auto& [step, cells] :
             {std::pair{Cell{0, -1}, shut | shut << 1U}, std::pair{Cell{-1, 0}, shut | shutAbove}}) {
            for (Mask twins = twinsAt(board, row, step, cells & tiles); twins != 0; twins &= twins - 1) {
                const Cell cell{row, firstPlace(twins)};
                if (!visit(Pair{cell + step, cell})) {
                    return false;
                }
            }
        }
        shutAbove = shut;
        for (Mask rest = tiles & ~shut; rest != 0; rest &= rest - 1) {
            const Cell cell{row, firstPlace(rest)};
            const Reach reach = reachOf(board, cell);
            int& latest = latestOfKind[board.at(cell) - '0'];
            for (int other = latest; other >= 0; other = exposed[other].previous) {
                if (linked(board, exposed[other].reach, reach) &&
                    !visit(Pair{exposed[other].reach.cell(), cell})) {
                    return false;
                }
            }
            exposed[count] = {reach, latest};
            latest = count++;
        }
    }
    return true;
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

std::optional<Connector> connect(const Board& board, Pair pair) {
    const auto [from, to] = pair;
    const Reach one = reachOf(board, from);
    const Reach other = reachOf(board, to);
    // A middle leg of no length is a straight line, which the other axis finds.
    const Mask columns =
        from.row == to.row ? 0
                           : clearBetween(board, Axis::Horizontal, from.row, to.row, one.inRow & other.inRow);
    const Mask rows = from.column == to.column ? 0
                                               : clearBetween(board, Axis::Vertical, from.column, to.column,
                                                              one.inColumn & other.inColumn);
    if ((columns | rows) == 0) {
        return std::nullopt;
    }
    const MiddleLeg column = bestMiddleLeg(columns, from.column, to.column);
    const MiddleLeg row = bestMiddleLeg(rows, from.row, to.row);
    const bool upright = column.cost < row.cost;
    const Cell first = upright ? Cell{from.row, column.place} : Cell{row.place, from.column};
    const Cell second = upright ? Cell{to.row, column.place} : Cell{row.place, to.column};
    switch (std::min(column.cost, row.cost)) {
    case 0:
        return Connector{{from, to}, 0};
    case 1:
        return Connector{{from, first == from ? second : first, to}, 1};
    default:
        return Connector{{from, first, second, to}, 2};
    }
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
