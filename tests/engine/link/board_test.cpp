#include "engine/link/board.hpp"

#include <doctest/doctest.h>

#include "engine/link/tracked_board.hpp"
#include "tests/support/link_reference.hpp"
#include "tests/support/link_samples.hpp"

namespace lianqi::link {
namespace {

Rows settled(const Rows& rows, Gravity gravity) {
    return sample::setupOf(rows, gravity).board().rows();
}

/// Any two tiles: gravity does not care whether they match.
Pair anyTwo(const Board& board, Random& random) {
    std::vector<Cell> tiles = board.tileCells();
    random.shuffle(tiles);
    return {tiles[0], tiles[1]};
}

/// The picture that an animation ends on.
Rows animated(Rows rows, Pair pair, const Slides& slides) {
    const auto at = [&](Cell cell) -> char& { return rows[cell.row][cell.column]; };
    at(pair.first) = at(pair.second) = emptySymbol;
    for (const Slide& slide : slides) {
        REQUIRE(at(slide.from) == slide.symbol);
        at(slide.from) = emptySymbol;
    }
    for (const Slide& slide : slides) {
        at(slide.to) = slide.symbol;
    }
    return rows;
}

TEST_CASE("link: each gravity slides its own way") {
    using enum Gravity;
    const Rows row{"A..B..C"};
    CHECK(settled(row, None) == row);
    CHECK(settled(row, Left) == Rows{"ABC...."});
    CHECK(settled(row, Right) == Rows{"....ABC"});
    // The middle column of an odd width belongs to the right half.
    CHECK(settled(row, InHorizontal) == Rows{"..ABC.."});
    CHECK(settled(row, OutHorizontal) == Rows{"A....BC"});
    CHECK(settled({".A#.B."}, Left) == Rows{"A.#B.."});

    const Rows column{"A", ".", "B", ".", "."};
    CHECK(settled(column, Down) == Rows{".", ".", ".", "A", "B"});
    CHECK(settled(column, Up) == Rows{"A", "B", ".", ".", "."});
    CHECK(settled(column, InVertical) == Rows{".", "A", "B", ".", "."});
    CHECK(settled(column, OutVertical) == Rows{"A", ".", ".", ".", "B"});

    // A falls past the wall, and only then can slide inwards.
    CHECK(settled({"A#..", "....", "....", "...B"}, In) == Rows{".#..", ".A..", "..B.", "...."});
    CHECK(settled({"....", "#A..", "..B.", "...."}, Out) == Rows{"A...", "#...", "....", "...B"});
}

TEST_CASE("link: settling, removing and putting back agree with sliding a cell at a time") {
    Random random(1);
    for (int round = 0; round < 2'200; ++round) {
        const Gravity gravity = sample::gravityInTurn(round);
        sample::Recipe recipe = sample::anyRecipe(9, kindCount, random);
        if (round < 44) {
            (round < 22 ? recipe.width : recipe.height) = maxSide;
        }
        Rows rows = sample::randomRows(recipe, random);
        Board board = sample::setupOf(rows, gravity).board();
        rows = reference::settled(rows, gravity);
        REQUIRE(board == Board(rows, gravity));
        for (int move = 0; move < 4 && board.tileCount() > 0; ++move) {
            const Board before = board;
            const Pair pair = anyTwo(board, random);
            Slides slides;
            board.remove(pair, &slides);
            const Rows expected = reference::after(rows, gravity, pair);
            REQUIRE(board == Board(expected, gravity));
            REQUIRE(animated(rows, pair, slidesAfter(before, pair)) == expected);

            Board undone = board;
            undone.putBack(pair, before.at(pair.first), before.at(pair.second), slides);
            REQUIRE(undone == before);
            rows = expected;
        }
    }
}

TEST_CASE("link: a tracked board knows where each tile has slid") {
    Random random(2);
    for (int round = 0; round < 110; ++round) {
        const Board start(sample::randomRows({7, 6, kindCount, 10, 10}, random),
                          sample::gravityInTurn(round));
        const std::vector<Cell> homes = start.tileCells();
        for (TrackedBoard game(start); game.board().tileCount() > 0;
             game.remove(anyTwo(game.board(), random))) {
            int left = 0;
            for (Tile tile = 0; tile < std::ssize(homes); ++tile) {
                left += game.has(tile) && game.board().at(game.cellOf(tile)) == start.at(homes[tile]) ? 1 : 0;
            }
            REQUIRE(left == game.board().tileCount());
        }
    }
}

} // namespace
} // namespace lianqi::link
