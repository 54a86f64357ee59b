#include "game/app/double_click_guard.hpp"

#include <doctest/doctest.h>

#include "tests/game/harness.hpp"

namespace lianqi {
namespace {

TEST_CASE("a double click presses one control twice, but never the one that takes its place") {
    test::Harness game;
    DoubleClickGuard guard;
    const auto click = [&](Point at) {
        game.send({Event::Kind::Move, at});
        game.app().frame();
        const bool admitted = guard.admits({Event::Kind::Press, at}, game.app());
        if (admitted) {
            game.clickAt(at);
        }
        game.wait(0.1);
        return admitted;
    };
    const Point sound = game.areaOf("Sound on or off").center();
    CHECK(click(sound));
    CHECK(click(sound));

    game.key("E");
    const Point cancel = game.areaOf("Cancel").center();
    CHECK(click(cancel));
    CHECK_FALSE(click(cancel));
    game.wait(0.5);
    CHECK(click(cancel));
}

} // namespace
} // namespace lianqi
