#include <doctest/doctest.h>

#include "tests/game/cli/run_program.hpp"
#include "tests/support/files.hpp"

namespace lianqi::slide {
namespace {

TEST_CASE("in every sliding puzzle level three stars are for the solver's count of moves") {
    const Path folder = test::sourceFolder() / "levels/slide";
    const std::vector<Json> answers = test::run({"solve", "--json", "--nodes", "1000000000", folder}).lines();
    CHECK(answers.size() >= 12);
    for (const Json& answer : answers) {
        INFO(answer.dump());
        CHECK(Json::parse(readFile(answer.at("file").get<std::string>())).at("stars").at(1) ==
              answer.at("cost"));
    }
}

} // namespace
} // namespace lianqi::slide
