#include <doctest/doctest.h>

#include "tests/game/cli/run_program.hpp"

namespace lianqi {
namespace {

/// A game in which east's flag and mine, and its marshal and engineer, may have changed places.
std::string gameOf(bool swapped, const std::vector<std::string>& moves) {
    const Json east{{swapped ? "q8" : "q10", "flag"},   {swapped ? "q10" : "q8", "mine"},
                    {swapped ? "l7" : "p9", "marshal"}, {swapped ? "p9" : "l7", "engineer"},
                    {"p8", swapped ? "mine" : "bomb"},  {"p10", swapped ? "bomb" : "mine"}};
    const Json south{{"h17", "flag"}, {"i12", "marshal"}, {"k7", "captain"}};
    return Json{{"game", "junqi"}, {"pieces", {{"south", south}, {"east", east}}}, {"moves", moves}}.dump();
}

std::string shown(const std::string& seat, const std::string& game) {
    const test::Outcome plain = test::run({"show", "--seat", seat, "-"}, game);
    return plain.out + plain.err + test::run({"show", "--json", "--seat", seat, "-"}, game).out;
}

TEST_CASE("junqi: show --seat prints the same, errors too, when hidden pieces change places") {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"i12-i9", "l7-l9"}, R"("l9":"unknown")"},
        {{"q10-q9"}, "it is south's turn"},
        {{"pass", "q10-q9"}, "a piece in a headquarters never moves"},
        {{"pass", "p9-p7"}, "the railway is blocked at p8"},
        {{"pass", "l7-p9"}, "your own piece stands there"}};
    for (const auto& [moves, expected] : cases) {
        const std::string text = shown("south", gameOf(false, moves));
        CHECK(text.find(expected) != std::string::npos);
        CHECK(text == shown("south", gameOf(true, moves)));
    }
    CHECK(shown("east", gameOf(false, {})) != shown("east", gameOf(true, {})));
}

} // namespace
} // namespace lianqi
