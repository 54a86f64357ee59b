#include <doctest/doctest.h>

#include "game/play/session.hpp"
#include "tests/e2e/real_window.hpp"

namespace lianqi::test {
namespace {

void clickAll(RealWindow& window, std::initializer_list<const char*> controls) {
    for (const char* control : controls) {
        window.click(control);
    }
}

TEST_CASE("a player routes an engineer round the board and takes the flag") {
    RealWindow window;
    clickAll(window, {"junqi Engineer puzzles", "01-all-aboard", "g16", "p10", "p10", "q10"});
    waitUntil("the stars", [&] { return window.record("junqi-all-aboard").stars == 3; });
    CHECK(window.record("junqi-all-aboard").cost == 2);
    CHECK(window.quit() == 0);
}

TEST_CASE("an author builds a Junqi puzzle, saves it, changes it from outside, and solves it") {
    RealWindow window;
    clickAll(window, {"Editor", "Four-country Junqi", "seat east", "place mine", "p10", "q9", "q11"});
    window.saveAndPlay();
    window.changeLevel(R"("g16": "engineer")", R"("h15": "engineer")");
    clickAll(window, {"h15", "h16", "h16", "p10", "p10", "q10"});
    CHECK(window.quit() == 0);
    CHECK(window.recordOfLevel().cost == 3);
}

} // namespace
} // namespace lianqi::test
