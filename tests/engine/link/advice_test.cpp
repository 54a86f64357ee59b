#include "engine/link/advice.hpp"

#include <doctest/doctest.h>

#include "engine/link/connector.hpp"
#include "engine/link/dealer.hpp"
#include "engine/link/position.hpp"
#include "tests/support/link_reference.hpp"
#include "tests/support/link_samples.hpp"

namespace lianqi::link {
namespace {

Advice adviceOn(const History& history, const Plan& known = {}, std::uint64_t nodes = 1'000'000) {
    Budget budget = Budget::ofNodes(nodes);
    return advise(history, known, budget);
}

const Board& boardOf(const History& history) {
    return history.as<Position>().board();
}

bool isWinnable(const History& history) {
    return reference::winnable(boardOf(history).rows(), boardOf(history).gravity());
}

void checkAgainstEveryOrder(History history, const Advice& advice) {
    const bool winnable = isWinnable(history);
    REQUIRE(advice.verdict == (winnable ? Verdict::Solved : Verdict::Impossible));
    REQUIRE(advice.move.has_value() == winnable);
    if (winnable) {
        history.play(moveName(*advice.move));
        REQUIRE(isWinnable(history));
        return;
    }
    history.seek(advice.rewindTo.value());
    REQUIRE(reference::wins(boardOf(history).rows(), boardOf(history).gravity(), advice.plan));
    history.seek(*advice.rewindTo + 1);
    REQUIRE_FALSE(isWinnable(history));
}

TEST_CASE("link: following hints wins, with the deal's plan and with no memory at all") {
    for (int round = 0; round < 22; ++round) {
        const bool remembers = round >= 11;
        const Gravity gravity = sample::gravityInTurn(round);
        const Deal deal =
            (remembers ? sample::rectangle(18, 8, gravity) : sample::rectangle(14, 6, gravity)).deal(round);
        History history(deal.setup->start());
        for (Plan known = planOf(*deal.solution); history.position().status() != "won";) {
            // With a plan, no search is needed.
            const Advice advice = remembers ? adviceOn(history, known, 0) : adviceOn(history);
            REQUIRE(advice.verdict == Verdict::Solved);
            REQUIRE(advice.reason().empty());
            // The cells are those of the settled board, or this would throw.
            history.play(moveName(advice.move.value()));
            known = advice.plan;
        }
        CHECK_FALSE(adviceOn(history).move.has_value());
        CHECK(adviceOn(history).reason().english() == "This is already won");
    }
}

TEST_CASE("link: advice to a player who strays agrees with trying every order of play") {
    Random random(1);
    int lost = 0;
    for (int round = 0; round < 660; ++round) {
        Setup shape = sample::setupOf({".?#??", "?????", "?#???"}, sample::gravityInTurn(round));
        shape.kinds = random.between(3, 5);
        const Deal deal = shape.deal(round);
        History history(deal.setup->start());
        Plan known = planOf(*deal.solution);
        while (history.position().status() != "won") {
            const Advice advice = adviceOn(history, known);
            checkAgainstEveryOrder(history, advice);
            known = advice.plan;
            const std::vector<Pair> pairs = openPairs(boardOf(history));
            if (pairs.empty()) {
                ++lost;
                break;
            }
            history.play(moveName(random.pick(pairs)));
        }
    }
    CHECK(lost > 20);
}

TEST_CASE("link: a rewind goes back past a shuffle that cannot be won") {
    History history(sample::setupOf({"AA#C", "BB#C"}).start());
    history.play("d1-d2");
    history.play("shuffle:ABBA");
    const Advice advice = adviceOn(history);
    CHECK(history.position().status() == "stuck");
    CHECK(advice.reason().english() == "This can no longer be won");
    CHECK(advice.rewindTo == 1);
    CHECK_FALSE(adviceOn(History(sample::setupOf({"AB", "BA"}).start())).rewindTo.has_value());
}

TEST_CASE("link: repeated hints agree, and a wrong plan is never trusted") {
    const Deal deal = sample::rectangle(10, 6, Gravity::Down).deal(1);
    const History history(deal.setup->start());
    const Advice first = adviceOn(history);
    for (Advice again = first; const int repeat : {1, 2, 3}) {
        again = adviceOn(history, again.plan, repeat);
        CHECK(again.move == first.move);
    }
    for (const Plan& wrong : {planOf(*sample::rectangle(10, 6).deal(2).solution), Plan(30, pairOf("zz99-a1")),
                              Plan(31), Plan(3)}) {
        CHECK(reference::wins(boardOf(history).rows(), Gravity::Down, adviceOn(history, wrong).plan));
    }
}

TEST_CASE("link: a hint that runs out of budget is legal, and says that it is unsure") {
    History history(sample::rectangle(18, 8, Gravity::In).deal(1).setup->start());
    const Advice advice = adviceOn(history, {}, 0);
    CHECK(advice.verdict == Verdict::Unknown);
    CHECK(advice.reason().english().starts_with("Unsure"));
    CHECK_NOTHROW(history.play(moveName(advice.move.value())));
}

} // namespace
} // namespace lianqi::link
