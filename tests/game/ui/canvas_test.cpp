#include "game/ui/canvas.hpp"

#include <doctest/doctest.h>

namespace lianqi::ui {
namespace {

TEST_CASE("a frame with no time to bake draws the pictures that it has, and the next draws the rest") {
    const Translator english;
    Canvas canvas(english);
    const auto draw = [&](const std::string& key) { canvas.art(key, {0, 0, 9, 9}, [](Pen&) {}); };
    canvas.begin(designSize);
    draw("old");

    canvas.begin(designSize);
    canvas.limitBaking(std::chrono::milliseconds(-1));
    draw("old");
    draw("new");
    CHECK(canvas.scene().size() == 1);

    canvas.begin(designSize);
    draw("old");
    draw("new");
    CHECK(canvas.scene().size() == 2);
}

} // namespace
} // namespace lianqi::ui
