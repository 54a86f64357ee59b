#include "engine/core/text.hpp"

#include <array>

#include <doctest/doctest.h>

#include "engine/core/cell.hpp"
#include "tests/support/refusal.hpp"

namespace lianqi {
namespace {

TEST_CASE("cells are named as in a spreadsheet") {
    CHECK(cellName({0, 0}) == "a1");
    CHECK(cellName({9, 25}) == "z10");
    CHECK(cellName({0, 26}) == "aa1");
    CHECK(cellName({1023, 1023}) == "amj1024");
    for (int column = 0; column < 1024; ++column) {
        REQUIRE(parseCell(cellName({column, column})) == Cell{column, column});
    }
    CHECK(parsePair(" A1 - c4 ") == std::pair(Cell{0, 0}, Cell{3, 2}));
    for (const char* bad : {"", "a", "1", "a0", "a-1", "1a", "a1x", "a99999999999", "aaaaaaaa1"}) {
        CHECK_THROWS_AS(parseCell(bad), Error);
    }
}

TEST_CASE("every kind of space is a space") {
    CHECK(trimmed("\u3000\t a b\u00a0 ") == "a b");
    CHECK(withoutSpaces("A\u3000B\tC D") == "ABCD");
    CHECK(folded(" Major-General ") == "major-general");
}

TEST_CASE("an excerpt is short, whole characters, and safe for a terminal") {
    CHECK(excerpt("a\x1b[2J") == "a\\u001b[2J");
    std::string wide;
    for (int i = 0; i < 40; ++i) {
        wide += "棋";
    }
    CHECK(excerpt(wide + "盘") == wide + "…");
}

TEST_CASE("an unknown name gets the nearest one, or the list") {
    constexpr std::array<std::string_view, 2> names{"gravity", "board"};
    CHECK(lookUp(" Board", names, "key"_msg) == 1);
    CHECK(test::refusalOf([&] { lookUp("gravty", names, "key"_msg); }) ==
          R"(unknown key "gravty": did you mean "gravity"?)");
    CHECK(test::refusalOf([&] { lookUp("{}", names, "key"_msg); }) ==
          R"(unknown key "{}": use one of gravity, board)");
}

} // namespace
} // namespace lianqi
