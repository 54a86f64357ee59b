#include <cstdlib>
#include <set>
#include <typeindex>

#include <doctest/doctest.h>

#include "engine/core/number.hpp"
#include "game/net/screens/friends_screen.hpp"
#include "tests/game/harness.hpp"

namespace lianqi {
namespace {

constexpr std::array keys{"Esc", "Enter", "Space",  "Tab",    "Tab",    "Shift+Tab", "Left",   "Right",
                          "Up",  "Down",  "Ctrl+Z", "Ctrl+Y", "Ctrl+R", "Ctrl+V",    "Ctrl+C", "Ctrl+N",
                          "F1",  "F5",    "F6",     "PgDn",   "Del",    "Backspace", "+",      "-",
                          "1",   "2",     "3",      "4",      "B",      "C",         "D",      "E",
                          "G",   "H",     "K",      "L",      "M",      "N",         "O",      "P",
                          "Q",   "R",     "S"};
constexpr std::array<Point, 4> sizes{{{960, 600}, {1280, 800}, {700, 900}, {1600, 700}}};

void poke(test::Harness& game, Random& random) {
    const Rect bounds = game.app().ui().canvas.bounds();
    const auto anywhere = [&] {
        return Point{bounds.width * random.fraction(), bounds.height * random.fraction()};
    };
    const int choice = random.below(1'000);
    if (choice < 450) {
        game.clickAt(anywhere(), choice < 30 ? MouseButton::Right : MouseButton::Left);
    } else if (choice < 500) {
        game.drag(anywhere(), anywhere());
    } else if (choice < 530) {
        game.send({.kind = Event::Kind::Wheel, .at = anywhere(), .wheel = 1.0 * random.between(-3, 3)});
    } else if (choice < 550) {
        game.type(random.pick(std::array{"7", "棋", "{}", " "}));
    } else if (choice < 552) {
        game.send({Event::Kind::Resize, random.pick(sizes)});
    } else if (choice < 557) {
        game.send({Event::Kind::FocusLost});
    } else {
        game.key(random.pick(keys));
    }
    game.wait(random.fraction() * 0.3);
}

/// A file browser can reach the real home folder, and the network screens the real network.
bool leadsOutside(test::Harness& game) {
    return game.find("Home folder") != nullptr ||
           dynamic_cast<net::FriendsScreen*>(&game.app().top()) != nullptr;
}

TEST_CASE("random clicks, keys and resizes crash no screen") {
    const char* wanted = std::getenv("LIANQI_MONKEY_EVENTS");
    const long long events = wanted == nullptr ? 3'000 : parseWhole(wanted, 1, 100'000'000);
    constexpr int eventsEachLaunch = 150;
    Random random(5);
    test::Harness game(Language::Chinese);
    std::set<std::type_index> screens;
    for (long long event = 0; event < events; ++event) {
        if (event % eventsEachLaunch == 0 || game.app().finished() || leadsOutside(game)) {
            game.relaunch();
        }
        const Screen& screen = game.app().top();
        screens.emplace(typeid(screen));
        REQUIRE_FALSE(game.app().frame().empty());
        poke(game, random);
    }
    CHECK(screens.size() >= 8);
}

} // namespace
} // namespace lianqi
