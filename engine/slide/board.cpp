#include "engine/slide/board.hpp"

#include <algorithm>
#include <numeric>

namespace lianqi::slide {

int Shape::distance(int from, int to) const {
    return std::abs(from / width - to / width) + std::abs(from % width - to % width);
}

std::optional<int> Shape::beside(int place, Way way) const {
    constexpr std::array<Cell, 4> offsets{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    const Cell next = cellOf(place) + offsets[static_cast<int>(way)];
    const bool inside = next.row >= 0 && next.row < height && next.column >= 0 && next.column < width;
    return inside ? std::optional(placeOf(next)) : std::nullopt;
}

Neighbours neighboursIn(Shape shape) {
    Neighbours neighbours{};
    for (int place = 0; place < shape.cells(); ++place) {
        for (const Way way : allWays) {
            neighbours[place][static_cast<int>(way)] =
                static_cast<std::int16_t>(shape.beside(place, way).value_or(offBoard));
        }
    }
    return neighbours;
}

Board::Board(Shape shape) : shape_(shape), blank_(shape.cells() - 1) {
    std::iota(tiles_.begin(), tiles_.begin() + blank_, std::uint8_t{1});
}

Board::Board(Shape shape, std::span<const int> tiles)
    : shape_(shape), blank_(static_cast<int>(std::ranges::find(tiles, blankTile) - tiles.begin())) {
    std::ranges::transform(tiles, tiles_.begin(), [](int tile) { return static_cast<std::uint8_t>(tile); });
}

int Board::placeOf(int tile) const {
    return static_cast<int>(std::ranges::find(tiles_, tile) - tiles_.begin());
}

// An inversion is two tiles in the wrong reading order. A sideways move changes none, and any other jumps a
// tile over width - 1 others. So the count keeps its parity on an odd width, and on an even width changes it
// with the blank's row. The goal has no inversions and the blank in the last row.
bool Board::solvable() const {
    int inversions = 0;
    for (int later = 1; later < shape_.cells(); ++later) {
        for (int earlier = 0; earlier < later && later != blank_; ++earlier) {
            inversions += static_cast<int>(tiles_[earlier] > tiles_[later]);
        }
    }
    const int rowsToGo = shape_.height - 1 - shape_.cellOf(blank_).row;
    return (inversions + (shape_.width - 1) * rowsToGo) % 2 == 0;
}

bool Board::move(Way way) {
    const std::optional<int> next = shape_.beside(blank_, way);
    if (next) {
        swap(blank_, *next);
    }
    return next.has_value();
}

Board Board::after(const Ways& ways) const {
    Board board = *this;
    for (const Way way : ways) {
        board.move(way);
    }
    return board;
}

Ways Board::slideFrom(int place) const {
    const Cell from = shape_.cellOf(blank_);
    const Cell to = shape_.cellOf(place);
    if (from.row != to.row && from.column != to.column) {
        return {};
    }
    const Way forwards = from.row == to.row ? Way::Right : Way::Down;
    return Ways(shape_.distance(blank_, place), place > blank_ ? forwards : opposite(forwards));
}

void Board::swap(int first, int second) {
    std::swap(tiles_[first], tiles_[second]);
    blank_ = blank_ == first ? second : blank_ == second ? first : blank_;
}

Board shuffled(Shape shape, Seed seed) {
    Random random(seed);
    std::vector<int> tiles(shape.cells());
    std::iota(tiles.begin(), tiles.end(), 0);
    while (true) {
        random.shuffle(tiles);
        if (const Board board(shape, tiles); board.solvable() && !board.solved()) {
            return board;
        }
    }
}

} // namespace lianqi::slide
