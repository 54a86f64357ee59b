#include <algorithm>
#include <set>

#include <doctest/doctest.h>

#include "engine/slide/notation.hpp"
#include "engine/slide/ranked_space.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/slow_search.hpp"

namespace lianqi::slide {
namespace {

TEST_CASE("slide: the parity test passes exactly the boards that breadth-first search reaches") {
    for (const Shape shape : {Shape{2, 2}, Shape{3, 2}, Shape{2, 3}, Shape{4, 2}, Shape{2, 4}}) {
        const auto distances = test::slideDistances(shape);
        std::string text = std::string("012345678").substr(0, shape.cells());
        int wrong = 0;
        do {
            wrong += static_cast<int>(test::boardOf(shape, text).solvable() != distances.contains(text));
        } while (std::ranges::next_permutation(text).found);
        CHECK(wrong == 0);
    }
}

TEST_CASE("slide: Cantor ranks count the orders in sorted order") {
    std::array<std::uint64_t, 7> order{1, 2, 3, 4, 5, 6, 7};
    std::uint32_t expected = 0;
    do {
        std::uint64_t packed = 0;
        for (std::size_t i = 0; i < order.size(); ++i) {
            packed |= order[i] << (4 * i);
        }
        REQUIRE(cantorRank(packed, 7) == expected++);
    } while (std::ranges::next_permutation(order).found);
}

TEST_CASE("slide: deals are solvable, unsolved and varied, and a seed always gives the same one") {
    std::set<std::string> seen;
    const auto distances = test::slideDistances({2, 2});
    for (Seed seed = 0; seed < 200; ++seed) {
        const std::string text = test::textOf(shuffled({2, 2}, seed));
        CHECK(distances.at(text) > 0);
        seen.insert(text);
    }
    CHECK(seen.size() == 11);
    CHECK(test::textOf(shuffled({3, 3}, 1)) == "804715326");
}

TEST_CASE("slide: a click slides every tile between it and the blank") {
    const Board board = readLine("1 2 3 4 5 6 x 7 8");
    CHECK(lettersOf(board.slideFrom(8)) == "rr");
    CHECK(lettersOf(board.slideFrom(0)) == "uu");
    CHECK(board.slideFrom(4).empty());
    CHECK(board.slideFrom(6).empty());
}

TEST_CASE("slide: a board is read however it is spaced, and written back") {
    const Rows tidy{"1 2 3", "4 x 5"};
    for (const Rows& rows :
         {tidy, Rows{"1,2,3", " 4, 0 ,5 "}, Rows{"1，2，3", "4\t.\u30005"}, Rows{"01 02 03", "4 X 5"}}) {
        CHECK(rowsOf(readLayout(rows)) == tidy);
    }
    CHECK(rowsOf(readLayout({"??", "? ?"})) == Rows{"? ?", "? ?"});
}

TEST_CASE("slide: a bad board is refused with its place and cause") {
    const auto refusal = [](const Rows& rows) { return test::refusalOf([&] { readLayout(rows); }); };
    CHECK(refusal({"1 2 3", "4 x"}) == "board row 2 has 2 cells, but row 1 has 3");
    CHECK(refusal({"1 2", "4 x"}).starts_with("board row 2, cell a2: \"4\" is not a tile: use 1 to 3"));
    CHECK(refusal({"1 2", "99999999999 x"}).find("is not a tile") != std::string::npos);
    CHECK(refusal({"1 2", "2 x"}).starts_with("tile 2 is repeated, at b1 and a2, and tile 3 is missing"));
    CHECK(refusal({"1 2", "? x"}).find("cannot be mixed") != std::string::npos);
    CHECK(refusal({"123", "45x"}).starts_with("the board is 1×2"));
    CHECK(refusal({}).starts_with("the board is 0×0"));
    CHECK(refusal({"?????????", "?????????"}) == "board row 1 has 9 cells, but the limit is 8");
}

} // namespace
} // namespace lianqi::slide
