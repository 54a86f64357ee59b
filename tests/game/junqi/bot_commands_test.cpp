#include <doctest/doctest.h>

#include "tests/game/cli/run_program.hpp"

namespace lianqi {
namespace {

using test::run;

const std::string opening =
    R"({"game": "junqi", "mode": "duel", "pieces": {"south": "random", "north": "random"}})";

TEST_CASE("odds: every hidden piece has odds that add up to 1") {
    const Json odds = run({"odds", "--seat", "south", "--json", "-"}, opening).lines().at(0).at("odds");
    CHECK(odds.size() == 25);
    CHECK(!odds.at("g6").contains("bomb"));
    for (const Json& piece : odds) {
        double total = 0;
        for (const Json& chance : piece) {
            total += chance.get<double>();
        }
        CHECK(total == doctest::Approx(1));
    }
    CHECK(run({"odds", "--seat", "south", "-"}, opening).out.find("h1  north  flag 50%") !=
          std::string::npos);
}

TEST_CASE("odds: it needs a seat, and a game of Junqi") {
    CHECK(run({"odds", "-"}, opening).status == 2);
    const test::Outcome other = run({"odds", "--seat", "south", "-"}, R"({"game": "link", "board": ["AA"]})");
    CHECK(other.status == 1);
    CHECK(other.err.find("only Junqi") != std::string::npos);
}

TEST_CASE("match: it shows progress, repeats exactly, and gives the first player's score") {
    const std::vector<std::string> call{"match",  "--first", "random", "--second",
                                        "normal", "--games", "4",      "--json"};
    const test::Outcome outcome = run(call);
    const Json result = outcome.lines().at(0);
    CHECK(result.at("losses") == 4);
    CHECK(result.at("score") == 0);
    CHECK(result.at("high") > 0.3);
    CHECK(outcome.err.starts_with("2 of 4 games"));
    CHECK(run(call).out == outcome.out);
    CHECK(run({"match", "--games", "3"}).status == 2);
}

TEST_CASE("fit: it says when there are too few games") {
    const test::Outcome outcome = run({"fit", "-"}, opening);
    CHECK(outcome.status == 1);
    CHECK(outcome.err.find("too few games") != std::string::npos);
}

} // namespace
} // namespace lianqi
