#include "engine/link/connector.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "engine/link/position.hpp"
#include "engine/link/reach.hpp"
#include "engine/link/refusal.hpp"
#include "tests/support/link_reference.hpp"
#include "tests/support/link_samples.hpp"

namespace lianqi::link {
namespace {

using reference::Line;

/// The line that the connector draws, checked a step at a time.
std::optional<Line> drawn(const Rows& rows, Pair pair) {
    const std::optional<Connector> connector = connect(Board(rows, Gravity::None), pair);
    if (!connector) {
        return std::nullopt;
    }
    const std::optional<Line> line = reference::walk(rows, pair, connector->path());
    REQUIRE(line.has_value());
    REQUIRE(line->turns == connector->turns);
    return line;
}

std::string refused(const Rows& rows, std::string_view move) {
    const std::optional<Refusal> refusal = refusalOf(Board(rows, Gravity::None), pairOf(move));
    return refusal ? refusal->message().english() : "";
}

TEST_CASE("link: lines that one best distance a cell would miss") {
    for (const Rows& rows :
         {Rows{".#.A", "...#", "A#.."}, Rows{".#.A", "#...", "A.#."}, Rows{"..#A", "#...", "A.#."}}) {
        CHECK(drawn(rows, pairOf("a3-d1")) == Line{2, 7});
        CHECK(drawn(rows, pairOf("d1-a3")) == Line{2, 7});
        CHECK(moveNames(openPairs(Board(rows, Gravity::None))) == std::vector<std::string>{"d1-a3"});
    }
}

TEST_CASE("link: a line may run through the ring, even on the largest board") {
    CHECK(openPairs(Board({"ABBA"}, Gravity::None)).size() == 2);
    CHECK(drawn({"ABBA"}, pairOf("a1-d1")) == Line{2, 5});

    Rows rows(maxSide, std::string(maxSide, wallSymbol));
    rows.front().front() = rows.front().back() = rows.back().front() = rows.back().back() = 'A';
    for (const char* side : {"a1-bj1", "a1-a62", "bj1-bj62", "a62-bj62"}) {
        CHECK(drawn(rows, pairOf(side)) == Line{2, 63});
    }
    CHECK(openPairs(Board(rows, Gravity::None)).size() == 4);
}

TEST_CASE("link: the connector and its refusals agree with a search of every line") {
    Random random(1);
    std::array<int, 4> byTurns{};
    for (int round = 0; round < 3'000; ++round) {
        const Rows rows = sample::randomRows(sample::anyRecipe(9, 1, random), random);
        const Board board(rows, Gravity::None);
        const std::vector<Pair> pairs = sample::likePairs(board);
        for (std::size_t tried = 0; tried < std::min<std::size_t>(pairs.size(), 3); ++tried) {
            const Pair forwards = random.pick(pairs);
            const Pair pair = tried == 0 ? Pair{forwards.second, forwards.first} : forwards;
            const std::optional<Line> best = reference::bestLine(rows, pair);
            const bool legal = best && best->turns <= 2;
            ++byTurns[legal ? best->turns : 3];
            REQUIRE(drawn(rows, pair) == (legal ? best : std::nullopt));
            const std::optional<Refusal> refusal = refusalOf(board, pair);
            REQUIRE(refusal.has_value() != legal);
            if (refusal) {
                REQUIRE(refusal->cause == (best ? Refusal::Cause::TooManyTurns : Refusal::Cause::NoPath));
                REQUIRE((!best || refusal->turns() == best->turns));
            }
        }
    }
    CHECK(std::ranges::min(byTurns) > 500);
}

TEST_CASE("link: all open pairs agree with trying every two tiles") {
    Random random(2);
    for (int round = 0; round < 3'000; ++round) {
        const int side = round % 100 == 0 ? maxSide : 12;
        sample::Recipe recipe = sample::anyRecipe(side, kindCount, random);
        if (side == maxSide) {
            (round % 200 == 0 ? recipe.width : recipe.height) = maxSide;
            recipe.kinds = kindCount;
        }
        const Rows rows = sample::randomRows(recipe, random);
        const Board board(rows, Gravity::None);
        std::vector<Pair> pairs = openPairs(board);
        std::ranges::sort(pairs);
        REQUIRE(pairs == reference::openPairs(rows));
        REQUIRE(hasOpenPair(board) != pairs.empty());
    }
}

TEST_CASE("link: the tiles in sight are those that a line joins") {
    Random random(3);
    for (int round = 0; round < 1'000; ++round) {
        const Rows rows = sample::randomRows(sample::anyRecipe(10, 3, random), random);
        const Board board(rows, Gravity::None);
        std::vector<Cell> expected = board.tileCells();
        if (!expected.empty()) {
            const Cell from = random.pick(expected);
            std::erase_if(expected, [&](Cell to) {
                return to == from || !reference::joins(rows, {from, to});
            });
            std::vector<Cell> seen = tilesInSight(board, from);
            std::ranges::sort(seen);
            REQUIRE(seen == expected);
        }
    }
}

TEST_CASE("link: a refusal says why") {
    const Rows rows{"AB.#", "BA##", "#C#C", "####"};
    CHECK(refused(rows, "a1-e1") == "e1 is off the board");
    CHECK(refused(rows, "c1-a1") == "c1 is empty");
    CHECK(refused(rows, "a1-d1") == "d1 is a wall");
    CHECK(refused(rows, "a1-a1") == "a tile cannot match itself");
    CHECK(refused(rows, "a1-b1") == "the tiles are of different kinds");
    CHECK(refused(rows, "b3-d3") == "no path joins the tiles");
    CHECK(refused(rows, "b1-a2") == "needs three turns");
    CHECK(refused({"#A#", "###", "#A#"}, "b1-b3") == "needs 4 turns");
    CHECK(refused({"AA"}, "b1-a1").empty());
}

} // namespace
} // namespace lianqi::link
