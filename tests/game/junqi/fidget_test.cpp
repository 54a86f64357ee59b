#include <doctest/doctest.h>

#include "game/play/play_screen.hpp"
#include "tests/game/junqi/table_harness.hpp"

namespace lianqi::junqi {
namespace {

/// One thing that a restless player might do. None of them leaves the game's screens.
void fidget(test::TableHarness& window, Random& random) {
    constexpr std::array keys{"]", "]", "]", "[",   "Enter", "Space",  "Up", "Left", "Right", "9",
                              "B", "P", "O", "Del", "W",     "Ctrl+Z", "D",  "R",    "V"};
    const std::string station = stationName(random.below(stationCount));
    const int kind = random.below(8);
    if (kind < 4) {
        window.key(random.pick(keys));
    } else if (kind == 4 || window.find(station) == nullptr) {
        window.settle();
        window.wait(random.fraction() * 2);
    } else if (kind == 5) {
        window.drag(window.areaOf(station).center(),
                    window.areaOf(stationName(random.below(stationCount))).center());
    } else {
        window.click(station, kind == 6 ? MouseButton::Left : MouseButton::Right);
    }
}

TEST_CASE("junqi table: whatever a player does, what is on disk is the game on screen") {
    constexpr int games = 4;
    std::size_t played = 0;
    for (int seed = 0; seed < games; ++seed) {
        Random random(seed);
        Seating seating = Seating::around(random.pick(allSeats), BotLevel::Easy);
        seating.seed = seed;
        seating.seconds = 15 * (seed % 2);
        seating.bots[random.pick(allSeats)].reset();
        test::TableHarness window;
        window.sitDown(test::skirmish(static_cast<See>(seed % 3)), seating);
        for (int step = 0; step < 150 && !window.position().state().standing().over(); ++step) {
            fidget(window, random);
        }
        window.settle();
        const Places& places = window.app().places();
        const bool over = window.position().state().standing().over();
        const std::vector<Path> files = newestFirst(over ? places.replays() : places.saves());
        REQUIRE(files.size() == 1);
        CHECK(std::ranges::equal(loadSession(files.front(), places).history.played(), window.moves()));
        played += window.moves().size();
    }
    CHECK(played > games);
}

} // namespace
} // namespace lianqi::junqi
