#include "game/link/tile_theme.hpp"

#include <set>

#include <doctest/doctest.h>

#include "engine/level/pack.hpp"
#include "game/game.hpp"
#include "game/screens/start_level.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/refusal.hpp"

namespace lianqi::link {
namespace {

std::string themeWith(const std::string& firstFace) {
    std::string faces = '"' + firstFace + '"';
    for (const char symbol : kindSymbols.substr(1)) {
        faces += std::string(", \"") + symbol + '"';
    }
    return R"({"title": "Letters", "faces": [)" + faces + "]}";
}

TEST_CASE("every shipped theme draws 36 different faces, and every level's theme exists") {
    test::Harness game;
    const Themes& themes = game.app().shared<Themes>();
    CHECK(themes.all().size() >= 3);
    for (const TileTheme& each : themes.all()) {
        constexpr int side = 40;
        std::set<std::vector<std::uint32_t>> pictures{platform::Picture(side, side).pixels};
        for (const Face& face : each.faces) {
            platform::Picture picture(side, side);
            {
                Pen pen(picture, {1, 1});
                pen.transformed({side / 2.0, side / 2.0}, 1, 0, [&] { face(pen, side); });
            }
            CHECK(pictures.insert(picture.pixels).second);
        }
    }
    for (const Pack& pack : readPacks(test::sourceFolder() / "levels/link")) {
        for (const Path& file : pack.levels) {
            const Level level = readDraftFile(file);
            const auto& setup = level.as<Setup>();
            CHECK((setup.theme.empty() || themes.suiting(setup).name == setup.theme));
        }
    }
}

TEST_CASE("a player's theme is offered, and a bad one says what is wrong") {
    test::Harness game;
    const auto refusal = [&](const std::string& text) {
        return doctest::String(
            test::refusalOf([&] { readTheme(game.scratch.write("bad.json", text)); }).c_str());
    };
    game.scratch.write("outside.png", "");
    game.scratch.write("bad/torn.png", "not a picture");
    CHECK(refusal(themeWith("B")) == doctest::Contains("the face of two kinds"));
    CHECK(refusal(themeWith("../outside.png")) == doctest::Contains("is not in the folder"));
    CHECK(refusal(themeWith("torn.png")) == doctest::Contains("not a PNG image"));
    CHECK(refusal(R"({"faces": ["A"]})") == doctest::Contains("has 36 faces, but this has 1"));

    game.scratch.write("lianqi/themes/Letters.json", themeWith("甲"));
    game.relaunch();
    Setup setup;
    setup.theme = "letters";
    CHECK(game.app().shared<Themes>().suiting(setup).title.en == "Letters");
}

} // namespace
} // namespace lianqi::link
