#include <doctest/doctest.h>

#include "tests/game/cli/run_program.hpp"

namespace lianqi::march {
namespace {

Json answer(std::vector<std::string> arguments, const std::string& keys) {
    arguments.insert(arguments.end(), {"--lang", "en", "--json", "-"});
    return test::run(std::move(arguments), R"({"game": "march", )" + keys + "}").lines().at(0);
}

TEST_CASE("solve takes a march's search and weight, and says when the route may not be the cheapest") {
    const std::string map = R"("board": [".....", "S~~~E"])";
    CHECK(answer({"solve"}, map)["cost"] == 48);
    CHECK(!answer({"solve", "--algorithm", "dijkstra"}, map).contains("optimal"));
    CHECK(answer({"solve", "--weight", "0"}, map)["nodes"] > answer({"solve"}, map)["nodes"]);
    const Json greedy = answer({"solve", "--algorithm", "greedy"}, map);
    CHECK(greedy["cost"] == 61);
    CHECK(greedy["optimal"] == false);
    CHECK(test::run({"solve", "--weight", "9", "-"}).status == 2);
}

TEST_CASE("a march is answered from where its moves end") {
    const std::string save = R"("grid": " HEX ", "board": ["s , #", ". ~ e"], "moves": ["B1"])";
    CHECK(answer({"show"}, save)["board"] == Json{"S,#", ".~E"});
    CHECK(answer({"moves"}, save)["moves"].size() == 3);
    CHECK(answer({"solve"}, save)["moves"] == Json{"b2", "c2"});
    CHECK(answer({"hint"}, save)["move"] == "b2");
    CHECK(answer({"show"}, R"("board": ["S#E"])")["status"] == "stuck");
    CHECK(answer({"show"}, R"("board": ["SE"], "moves": ["b1"])")["status"] == "won");
}

TEST_CASE("check refuses a maze whose only route is longer than a game may be") {
    constexpr int side = 451;
    std::vector<std::string> rows(side, std::string(side, '.'));
    for (int row = 1; row < side; row += 2) {
        rows[row].assign(side, '#')[row % 4 == 1 ? side - 1 : 0] = '.';
    }
    rows.front().front() = 'S';
    rows.back().front() = 'E';
    CHECK(answer({"check"}, R"("board": )" + Json(rows).dump())["error"] ==
          "the way to win takes 102150 moves, but a game has at most 100000");
}

TEST_CASE("a bad map is refused with its cause") {
    const auto error = [](const std::string& keys) {
        return answer({"check"}, keys)["error"].get<std::string>();
    };
    CHECK(error(R"("board": ["S."])") == "the board has no end: mark one cell E");
    CHECK(error(R"("board": ["SES"])").starts_with("the board has more than one start, at a1 and c1"));
    CHECK(error(R"("board": ["S#E"])").find("impossible") != std::string::npos);
    CHECK(error(R"("board": ["SE)" + std::string(1023, '.') + "\"]").find("1024") != std::string::npos);
}

} // namespace
} // namespace lianqi::march
