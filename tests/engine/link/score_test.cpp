#include "engine/link/score.hpp"

#include <doctest/doctest.h>

#include "tests/support/link_samples.hpp"

namespace lianqi::link {
namespace {

/// A match at each of `times`. The score does not look at a move's cells.
Tally afterMatches(const Setup& setup, const std::vector<Millis>& times, Millis now, int hints = 0) {
    return tally(setup, std::vector<std::string>(times.size(), "a1-b1"), times, hints, now);
}

Setup timed(int seconds, int refill) {
    Setup setup = sample::rectangle(6, 1);
    setup.seconds = seconds;
    setup.refill = refill;
    return setup;
}

TEST_CASE("link: quick matches make a combo, which grows to a limit and lapses") {
    const Setup setup = sample::rectangle(10, 2);
    const Tally run = afterMatches(setup, {0, 1, 2, 3, 4, 5, 6, 7}, 7);
    CHECK(run.score == 100 + 120 + 140 + 160 + 180 + 3 * 200);
    CHECK(run.combo == 8);
    CHECK(run.lastPoints == 200);
    CHECK_FALSE(run.timeLeft.has_value());

    const Tally broken = afterMatches(setup, {1'000, 5'999, 10'999}, 15'999);
    CHECK(broken.score == 100 + 120 + 100);
    CHECK(broken.combo == 0);
    CHECK(broken.bestCombo == 2);
}

TEST_CASE("link: help costs points, but never more than there are") {
    const Setup setup = sample::rectangle(10, 2);
    CHECK(afterMatches(setup, {0, 1}, 1, 1).score == 220 - hintCost);
    CHECK(afterMatches(setup, {0, 1}, 1, maxHelps).score == 0);
    const std::vector<std::string> moves{"a1-b1", "c1-d1", "shuffle:AA", "e1-f1", "g1-h1"};
    CHECK(tally(setup, moves, std::vector<Millis>{0, 1, 2, 3, 4}, 0, 4).score == 2 * 220 - shuffleCost);
    // Moves typed into a file have no times, and make no combo.
    CHECK(tally(setup, moves, {}, 0, 0).score == 400 - shuffleCost);
}

TEST_CASE("link: matches refill the countdown up to its limit, and a win stops it") {
    CHECK(afterMatches(timed(60, 5), {}, 1'500).timeLeft == 58'500);
    CHECK(afterMatches(timed(60, 5), {2'000}, 3'000).timeLeft == 59'000);
    CHECK(afterMatches(timed(60, 5), {20'000}, 30'000).timeLeft == 35'000);

    const Tally won = afterMatches(timed(60, 0), {1'000, 2'000, 3'000}, 900'000);
    CHECK(won.timeLeft == 57'000);
    CHECK_FALSE(won.timedOut);

    const Tally late = afterMatches(timed(60, 5), {60'000}, 60'000);
    CHECK(late.timedOut);
    CHECK(late.timeLeft == 0);
}

TEST_CASE("link: an unbroken combo earns three stars, and a slow win one") {
    for (const int pairs : {6, 20, 62}) {
        const Setup setup = sample::rectangle(pairs, 2);
        const auto starsAtPace = [&](Millis pace) {
            const std::vector<Millis> times = sample::steadyTimes(pairs, pace);
            return defaultStars(setup).earnedBy(afterMatches(setup, times, times.back()).score,
                                                StarMeasure::HighScore);
        };
        CHECK(starsAtPace(comboWindow - 1) == 3);
        CHECK(starsAtPace(comboWindow) == 1);
    }
}

} // namespace
} // namespace lianqi::link
