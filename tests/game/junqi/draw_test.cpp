#include <doctest/doctest.h>

#include "game/play/play_screen.hpp"
#include "tests/game/junqi/table_harness.hpp"

namespace lianqi::junqi {
namespace {

using test::againstBots;
using test::duel;
using test::TableHarness;

/// Sits down at an open duel in which south and north have only gone to and fro, for this many moves.
void sitAfterLull(TableHarness& window, const std::string& pieces, int moves) {
    Setup setup = duel(pieces);
    setup.see = See::All;
    Level level{.setup = std::make_shared<Setup>(setup)};
    constexpr std::array round{"i14-h13", "i4-h3", "h13-i14", "h3-i4"};
    for (int move = 0; move < moves; ++move) {
        level.moves.emplace_back(round[move % round.size()]);
    }
    openSession(window.app(), seatedSession(level, againstBots(), window.app().places()));
}

const std::string evenForces = "south flag h17 major i14 north flag h1 major i4";

TEST_CASE("junqi table: a bot that is winning declines a draw, and one that is losing takes it") {
    const std::string strong = " marshal i9 general g9 major-general k9 g7 brigadier i7 k7 engineer g11 ";
    TableHarness window;
    window.sitDown(duel("south flag h17 lieutenant i14 north flag h1" + strong), againstBots());
    window.key("D");
    CHECK(window.shows("North declines the draw."));

    window.sitDown(duel("north flag h1 lieutenant i4 south flag h17" + strong), againstBots());
    window.key("D");
    window.key("Enter");
    CHECK(window.position().status() == "draw");
}

TEST_CASE("junqi table: a bot offers a draw only in a level game that has all but stopped") {
    const auto offers = [](const std::string& pieces, int moves) {
        TableHarness window;
        sitAfterLull(window, pieces, moves);
        return window.shows("North offers a draw.");
    };
    CHECK(offers(evenForces, 52));
    CHECK_FALSE(offers(evenForces, 48));
    CHECK_FALSE(offers(evenForces + " marshal g2", 52));
    CHECK_FALSE(offers(evenForces + " south marshal g16", 52));
}

TEST_CASE("junqi table: a bot's offer can be taken, and one that is turned down is not made again") {
    TableHarness window;
    sitAfterLull(window, evenForces, 52);
    window.key("Y");
    CHECK(window.position().status() == "draw");

    for (const bool inWords : {true, false}) {
        sitAfterLull(window, evenForces, 52);
        if (inWords) {
            window.key("N");
            CHECK_FALSE(window.shows("offers a draw"));
        }
        window.move("i14-h13");
        window.waitFor("Your turn");
        CHECK(window.moves().size() == 54);
        CHECK(window.find("Agree to a draw") == nullptr);
    }
}

TEST_CASE("junqi table: a bot leaves a draw to its partner, while that is a person still playing") {
    Seating seating = againstBots();
    seating.bots[Seat::East].reset();
    Position position(test::skirmish());
    CHECK(seating.botsToConsult(position.state().standing()).empty());
    position.play(Action::resignation(Seat::East));
    CHECK(seating.botsToConsult(position.state().standing()) == std::vector{Seat::West});
}

TEST_CASE("junqi table: the countdown to a quiet draw shows, and ends the game") {
    TableHarness window;
    sitAfterLull(window, evenForces, quietMoveLimit - 1);
    CHECK(window.shows("A draw after 1 more quiet move"));
    window.move("h13-i14");
    window.waitFor("71 moves went by without a fight.");
}

} // namespace
} // namespace lianqi::junqi
