#include <doctest/doctest.h>

#include "tests/game/cli/run_program.hpp"

namespace lianqi::slide {
namespace {

TEST_CASE("solve --lines answers each line as the judges do") {
    const test::Outcome outcome =
        test::run({"solve", "--lines", "-"},
                  "\ufeff1  2  3  x  4  6  7  5  8\r\n\r\n1 2 3 4 5 6 8 7 x\n1 2 3 4 5 6 7 8 x\n1 2 x 3");
    CHECK(outcome.out == "rdr\nunsolvable\n\nr\n");
    CHECK(outcome.status == 0);
}

TEST_CASE("solve --lines names a bad line and goes on") {
    const test::Outcome outcome = test::run({"--lang", "en", "solve", "--lines", "-"}, "1 2 3\n1 2 x 3\n");
    CHECK(outcome.out == "r\n");
    CHECK(outcome.err.starts_with("-: line 1: a square board has"));
    CHECK(outcome.status == 1);
}

TEST_CASE("solve reports the nodes of the chosen heuristic") {
    const std::string level = R"({"game": "slide", "board": ["8 4 3", "1 5 x", "2 7 6"]})";
    const Json weak = test::run({"solve", "--json", "--heuristic", "misplaced", "-"}, level).lines().at(0);
    const Json strong = test::run({"solve", "--json", "--heuristic", "manhattan", "-"}, level).lines().at(0);
    CHECK(weak["cost"] == 15);
    CHECK(strong["cost"] == 15);
    CHECK(weak["nodes"] > strong["nodes"]);
}

TEST_CASE("an unsolvable sliding puzzle is impossible, and every command says why") {
    const std::string level = R"({"game": "slide", "board": ["2 1", "3 x"]})";
    CHECK(test::run({"solve", "--json", "-"}, level).lines().at(0)["result"] == "impossible");
    for (const char* command : {"check", "solve", "hint"}) {
        CAPTURE(command);
        const auto plain = test::run({"--lang", "en", command, "-"}, level);
        CHECK((plain.out + plain.err).find("parity") != std::string::npos);
        CHECK(test::run({"--lang", "en", command, "--json", "-"}, level).out.find("parity") !=
              std::string::npos);
    }
}

TEST_CASE("a large sliding puzzle is dealt, and solved with a warning") {
    const std::string level = R"({"game": "slide", "board": ["?????", "?????", "?????", "?????", "?????"]})";
    CHECK(test::run({"solve", "--json", "--seed", "3", "-"}, level).lines().at(0)["optimal"] == false);
    const std::string won = test::run({"deal", "--solved", "--seed", "3", "-"}, level).out;
    CHECK(test::run({"show", "--json", "-"}, won).lines().at(0)["status"] == "won");
}

} // namespace
} // namespace lianqi::slide
