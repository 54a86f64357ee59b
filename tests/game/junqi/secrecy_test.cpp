// Two games that differ only in what south cannot know must look and sound the same to south.

#include <doctest/doctest.h>

#include "game/junqi/junqi_game.hpp"
#include "tests/game/junqi/table_harness.hpp"
#include "tests/support/junqi_samples.hpp"

namespace lianqi::junqi {
namespace {

using test::TableHarness;

/// Does everything in two windows at once.
struct Twins {
    std::array<TableHarness, 2> windows;

    void each(const std::function<void(TableHarness&)>& act) { std::ranges::for_each(windows, act); }
    bool alike() {
        return test::lookAlike(windows[0].app().frame(), windows[1].app().frame()) &&
               windows[0].desktop.sounds == windows[1].desktop.sounds;
    }
    void checkFor(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            each([](TableHarness& window) { window.wait(0.15); });
            REQUIRE(alike());
        }
    }
};

std::optional<View> southSees(const Setup& setup, const std::vector<Move>& moves) {
    Position position(setup);
    for (const Move move : moves) {
        if (!position.state().refusal(Action::moving(move)).empty()) {
            return std::nullopt;
        }
        position.play(Action::moving(move));
    }
    return position.view(Seat::South);
}

/// Four rounds, in which each seat fights if it can.
std::vector<Move> brawl(State state, Random& random) {
    std::vector<Move> moves;
    while (moves.size() < 16) {
        const MoveList legal = state.legalMoves();
        const auto* attack =
            std::ranges::find_if(legal, [&](Move move) { return !state.occupancy().isEmpty(move.to); });
        state.play(moves.emplace_back(attack == legal.end() ? random.pick(legal) : *attack));
    }
    return moves;
}

/// Swaps the other armies' pieces about, as far as south would never notice.
Setup disguised(Setup setup, const std::vector<Move>& moves, Random& random) {
    const std::optional<View> seen = southSees(setup, moves);
    for (int attempt = 0; attempt < 300; ++attempt) {
        const Seat seat = seatAfter(Seat::South, random.between(1, 3));
        Setup changed = setup;
        std::swap(changed.pieces[stationOf(seat, random.below(placeCount))],
                  changed.pieces[stationOf(seat, random.below(placeCount))]);
        if (changed.isOpening() && southSees(changed, moves) == seen) {
            setup = changed;
        }
    }
    return setup;
}

TEST_CASE("junqi secrecy: on a shared screen, south's turns and every curtain hide the other armies") {
    Random random(5);
    const Setup setup = test::randomOpening(random);
    const std::vector<Move> moves = brawl(test::junqiState(setup), random);

    Twins twins;
    twins.windows[0].sitDown(setup, test::hotSeat);
    twins.windows[1].sitDown(disguised(setup, moves, random), test::hotSeat);
    for (const Move move : moves) {
        twins.each([](TableHarness& window) { window.waitFor("Hand the screen"); });
        twins.checkFor(1);
        twins.each([](TableHarness& window) { window.key("Enter"); });
        const bool south = twins.windows[0].position().state().standing().turn == Seat::South;
        // The others see their own armies, which shows that the comparison can tell the games apart.
        REQUIRE(twins.alike() == south);
        twins.each([&](TableHarness& window) { window.move(moveName(move)); });
        twins.checkFor(south ? 5 : 0);
    }
}

TEST_CASE("junqi secrecy: a bot's attack, a refusal, the odds and the thumbnail give no rank away") {
    // North's one move is to take the lieutenant, and south's colonel dies on the mine.
    const std::string south = "south flag h17 marshal i14 lieutenant g2 colonel h3 north ";
    const Seating seating = Seating::around(Seat::South, BotLevel::Easy);
    Twins twins;
    twins.windows[0].sitDown(test::junqiSetup(Mode::Duel, south + "general g1 mine h2 flag h1 marshal j1"),
                             seating);
    twins.windows[1].sitDown(test::junqiSetup(Mode::Duel, south + "captain g1 mine h2 marshal h1 flag j1"),
                             seating);
    for (const char* move : {"g1-g2", "i14-h2", "h3-h2"}) {
        twins.each([&](TableHarness& window) {
            window.move(move);
            window.settle();
        });
        twins.checkFor(2);
    }
    twins.checkFor(12);
    REQUIRE(twins.windows[0].moves() == std::vector<std::string>{"h3-h2", "g1-g2"});
    CHECK(twins.windows[0].heard(ui::Sound::Repulse));
    CHECK(twins.windows[0].heard(ui::Sound::Capture));

    twins.each([](TableHarness& window) {
        window.app().ui().canvas.begin(ui::designSize);
        game().drawPreview(window.app(), {0, 0, 600, 600}, Setup(), window.position());
    });
    CHECK(test::lookAlike(twins.windows[0].app().ui().canvas.scene(),
                          twins.windows[1].app().ui().canvas.scene()));
}

} // namespace
} // namespace lianqi::junqi
