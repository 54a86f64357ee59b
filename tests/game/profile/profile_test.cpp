#include <doctest/doctest.h>

#include "game/app/settings.hpp"
#include "game/play/play_screen.hpp"
#include "tests/game/grid.hpp"

namespace lianqi {
namespace {

const std::string twoPairs = R"({"game": "link", "id": "two", "board": ["AABB"]})";

TEST_CASE("two copies at once keep each other's records and settings") {
    const test::ScratchFolder folder;
    const Path file = folder.path() / "profile.json";
    const Scribe::Report fail = [](const Message& trouble) { FAIL_CHECK(trouble.english()); };
    Scribe one(fail);
    Scribe other(fail);
    {
        Profile first(file, one, fail);
        Profile second(file, other, fail);
        for (int level = 0; level < 20; ++level) {
            (level % 2 == 0 ? first : second).improve(std::to_string(level), {.stars = 2});
        }
        first.improve("both", {.stars = 3, .score = 100, .millis = 9'000});
        second.improve("both", {.stars = 1, .score = 200, .millis = 12'000});
        first.set(settings::muted, true);
        second.set(settings::volume, 3);
    }
    const Profile later(file, one, fail);
    for (int level = 0; level < 20; ++level) {
        CHECK(later.record(std::to_string(level)).stars == 2);
    }
    CHECK(later.record("both") == Record{.stars = 3, .score = 200, .millis = 9'000});
    CHECK(later.get(settings::muted));
    CHECK(later.get(settings::volume) == 3);
}

TEST_CASE("a damaged or newer profile is kept aside and reported") {
    for (const std::string text :
         {R"({"format": 1, "settings": {}, "reco)", R"({"format": 2, "future": true})"}) {
        test::Harness game;
        game.scratch.write("lianqi/profile.json", text);
        game.relaunch();
        game.app().profile().set(settings::muted, true);
        game.settle();
        CHECK(game.shows("could not be read"));
        const std::vector<Path> files = newestFirst(game.app().places().user);
        CHECK(std::ranges::count_if(files, [&](const Path& file) { return readFile(file) == text; }) == 1);
        CHECK(readProfile(readFile(game.app().places().profile())).settings.size() == 1);
    }
}

TEST_CASE("where nothing can be saved, the player is told and plays on") {
    test::Harness game;
    game.scratch.write("lianqi/saves", "a file where the folder should be");
    game.play(twoPairs);
    test::clickPair(game, 4, "a1-b1");
    game.settle();
    game.wait(0.2);
    CHECK(game.shows("this is not saved"));
    test::clickPair(game, 4, "c1-d1");
    game.wait(1);
    CHECK(game.shows("Cleared!"));
}

TEST_CASE("two copies that continue one save each keep their own game") {
    test::Harness game;
    game.play(R"({"game": "link", "board": ["AABBCC"]})");
    test::clickPair(game, 6, "a1-b1");
    game.relaunch();
    const Places& places = game.app().places();
    const Path save = newestFirst(places.saves()).at(0);
    std::vector<Session> sessions{loadSession(save, places), loadSession(save, places)};
    sessions[0].history.play("c1-d1");
    sessions[1].history.play("e1-f1");
    for (const Session& session : sessions) {
        Autosave(game.app().scribe(), places, session).write(session);
    }
    game.settle();
    std::vector<std::string> lastMoves;
    for (const Path& file : newestFirst(places.saves())) {
        lastMoves.push_back(loadSession(file, places).history.played().back());
    }
    CHECK(std::ranges::is_permutation(lastMoves, std::array{"c1-d1", "e1-f1"}, std::equal_to()));
}

TEST_CASE("a player's text never becomes a path") {
    CHECK(fileNameFor("../../My Level: 2!", "level") == "my-level-2");
    CHECK(fileNameFor("庭院 1", "level") == "庭院-1");
    CHECK(fileNameFor("/../", "level") == "level");
}

} // namespace
} // namespace lianqi
