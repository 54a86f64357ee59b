#include <doctest/doctest.h>

#include "engine/level/level.hpp"
#include "engine/level/pack.hpp"
#include "engine/march/route.hpp"
#include "engine/march/setup.hpp"
#include "tests/support/files.hpp"
#include "tests/support/slow_search.hpp"

namespace lianqi::march {
namespace {

TEST_CASE("in every March level three stars are for the cheapest route, and the obvious ones are dearer") {
    int count = 0;
    for (const Pack& pack : readPacks(test::sourceFolder() / "levels/march")) {
        for (const Path& file : pack.levels) {
            INFO(file.string());
            const Level level = readLevel(readFile(file), std::array{&rules()});
            const auto& setup = level.as<Setup>();
            const Map map = setup.map();
            CHECK(test::slowMarch(setup.rows(), setup.grid) == level.stars.value().three);
            CHECK(findRoute(map, {search::Algorithm::Greedy}).cost > level.stars->three);
            CHECK(findRoute(map, {search::Algorithm::BreadthFirst}).cost > level.stars->three);
            ++count;
        }
    }
    CHECK(count >= 18);
}

} // namespace
} // namespace lianqi::march
