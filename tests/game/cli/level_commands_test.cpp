#include <doctest/doctest.h>

#include "tests/game/cli/run_program.hpp"
#include "tests/support/files.hpp"

namespace lianqi::test {
namespace {

const std::string abba = R"({"game": "link", "board": ["ABBA"]})";
const std::string shape = R"({"game": "link", "gravity": "down", "board": ["??????", "??#???", "?????#"]})";

Json answer(const std::string& command, const std::string& level) {
    return run({command, "-", "--json"}, level).lines().at(0);
}

TEST_CASE("each command answers about the position reached") {
    CHECK(answer("check", abba) == Json{{"file", "-"}, {"ok", true}});
    CHECK(answer("moves", abba)["moves"] ==
          Json::parse(R"([{"move": "a1-d1", "path": "urrrd"}, {"move": "b1-c1", "path": "r"}])"));
    const std::string begun = R"({"game": "link", "board": ["ABBA"], "moves": ["c1-b1"]})";
    CHECK(answer("show", begun) == Json{{"file", "-"}, {"status", "playing"}, {"board", {"A..A"}}});
    CHECK(answer("hint", begun)["move"] == "a1-d1");
    CHECK(answer("solve", begun)["moves"] == Json{"a1-d1"});

    const std::string stuck = R"({"game": "link", "board": ["AB", "BA"]})";
    CHECK(answer("show", stuck)["status"] == "stuck");
    CHECK(answer("solve", stuck)["result"] == "impossible");
    CHECK(answer("hint", stuck)["move"].is_null());
    CHECK(answer("check", stuck).contains("error"));
}

TEST_CASE("deals count up from their seed, and their moves win them") {
    const std::vector<Json> deals =
        run({"deal", "-", "--seed", "7", "--count", "3", "--solved"}, shape).lines();
    REQUIRE(deals.size() == 3);
    for (const Json& deal : deals) {
        CHECK(answer("show", deal.dump())["status"] == "won");
    }
    CHECK(deals[0]["board"] != deals[1]["board"]);
    CHECK(run({"deal", "-", "--seed", "09"}, shape).lines().at(0)["board"] == deals[2]["board"]);
}

TEST_CASE("one bad file does not stop the rest") {
    const ScratchFolder folder;
    folder.write("a.json", "{");
    folder.write("inner/b.json", abba);
    const Outcome outcome = run({"check", folder.path(), "missing.json", "--json"});
    CHECK(outcome.status == 1);
    REQUIRE(outcome.lines().size() == 3);
    CHECK(outcome.lines()[0].contains("error"));
    CHECK(outcome.lines()[1]["ok"] == true);
    CHECK(outcome.lines()[2]["error"] == "no such file");
    CHECK(run({"--lang", "zh", "check", "missing.json"}).err != run({"check", "missing.json"}).err);
}

TEST_CASE("a wrong call exits with 2, and says what is wrong") {
    CHECK(run({"slove", "a.json"}).err.find("did you mean \"solve\"") != std::string::npos);
    for (const std::vector<std::string>& words :
         std::vector<std::vector<std::string>>{{"slove", "a.json"},
                                               {"solve"},
                                               {"solve", "-", "--ms", "soon"},
                                               {"deal", "-", "--seed", "-1"},
                                               {"hint", "-", "--ms", "1", "--nodes", "1"}}) {
        CHECK(run(words, abba).status == 2);
    }
    CHECK(run({"--help"}).status == 0);
    CHECK(run({"--version"}).out.starts_with("lianqi "));
}

} // namespace
} // namespace lianqi::test
