#include "engine/link/solver.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "engine/link/beam_search.hpp"
#include "engine/link/connector.hpp"
#include "engine/link/dealer.hpp"
#include "engine/link/pairing_search.hpp"
#include "engine/link/position.hpp"
#include "tests/support/link_reference.hpp"
#include "tests/support/link_samples.hpp"

namespace lianqi::link {
namespace {

Outcome solved(const Board& board, std::uint64_t nodes = 1'000'000) {
    Budget budget = Budget::ofNodes(nodes);
    return solve(board, budget);
}

bool wins(const Board& board, const Outcome& outcome) {
    return outcome.verdict == Verdict::Solved && reference::wins(board.rows(), board.gravity(), outcome.plan);
}

bool agrees(const Board& board, const Outcome& outcome, bool winnable) {
    return winnable ? wins(board, outcome) : outcome.verdict == Verdict::Impossible;
}

TEST_CASE("link: the solver's smallest cases") {
    CHECK(solved(Board({"AB", "BA"}, Gravity::None)).verdict == Verdict::Impossible);
    CHECK(solved(Board({"ABBA"}, Gravity::None)).plan.size() == 2);
    CHECK(solved(Board({"#."}, Gravity::Down)).verdict == Verdict::Solved);
}

TEST_CASE("link: a board that can be won only if gravity is forgotten") {
    const Rows rows{"X6EHPJ8W7LMXG04VI1", "4KGTNJU4AEQTPYSBD5", "423FHC0KAIQEOB8RQM", "QYWVSRVR7U28LZXCBM",
                    "39J9KIEOY09PNDWAFI", "FBH2X5NLUDPOWFH0GN", "Z1Z6V7LAKC5S71326T", "MDSU9TZ3O8J6YRCG51"};
    CHECK(solved(Board(rows, Gravity::Down)).verdict == Verdict::Impossible);
    CHECK(solved(Board(rows, Gravity::Down), 20).verdict == Verdict::Unknown);
    CHECK(wins(Board(rows, Gravity::None), solved(Board(rows, Gravity::None))));
}

TEST_CASE("link: the solver, and each exact method alone, agree with trying every order of play") {
    Random random(1);
    std::array<int, 2> byAnswer{};
    for (int round = 0; round < 2'200; ++round) {
        // Half have no gravity, which has a search of its own.
        const Gravity gravity = round % 2 == 0 ? Gravity::None : sample::gravityInTurn(round);
        const sample::Recipe recipe{random.between(3, 5), 4, random.between(3, 7), random.below(30), 5};
        const Board board = sample::setupOf(sample::randomRows(recipe, random), gravity).board();
        const bool winnable = reference::winnable(board.rows(), gravity);
        byAnswer[winnable ? 1 : 0] += hasOpenPair(board) ? 1 : 0;
        REQUIRE(agrees(board, solved(board), winnable));

        Budget budget;
        REQUIRE(agrees(board, beamSearch(board, listOpenPairs, 100'000, random, budget), winnable));
        const Outcome narrow = beamSearch(board, listOpenPairs, 1, random, budget);
        REQUIRE((narrow.verdict == Verdict::Unknown || agrees(board, narrow, winnable)));
        if (suitsPairingSearch(board)) {
            REQUIRE(agrees(board, pairingSearch(board, UINT64_MAX, random, budget), winnable));
        }
    }
    CHECK(std::ranges::min(byAnswer) > 300);
}

TEST_CASE("link: the solver decides random full-sized boards") {
    Random random(2);
    for (int round = 0; round < 20; ++round) {
        const Board board(sample::randomRows({}, random), round % 2 == 0 ? Gravity::None : Gravity::Down);
        const Outcome outcome = solved(board);
        REQUIRE((outcome.verdict == Verdict::Impossible || wins(board, outcome)));
    }
}

TEST_CASE("link: the solver wins deals under every gravity") {
    for (int round = 0; round < 22; ++round) {
        const Gravity gravity = sample::gravityInTurn(round);
        const Setup shape =
            round < 11 ? sample::rectangle(18, 8, gravity) : sample::rectangle(24, 12, gravity);
        const Board deal = dealBoard(shape.board(), {}, round).board;
        REQUIRE(wins(deal, solved(deal)));
    }
}

TEST_CASE("link: the solver wins the largest heap, and large boards among walls") {
    const Board heap = dealBoard(sample::rectangle(maxSide, maxSide, Gravity::In).board(), {}, 1).board;
    const Outcome outcome = solved(heap, 200'000);
    Position game(heap);
    for (const Pair pair : outcome.plan) {
        game.play(moveName(pair));
    }
    CHECK(game.status() == "won");

    Random random(3);
    for (int found = 0; found < 3;) {
        const Setup shape = sample::randomShape({24, 12, kindCount, 20}, Gravity::None, 0, random);
        if (shape.faults().empty()) {
            const Board deal = dealBoard(shape.board(), {}, ++found).board;
            CHECK(wins(deal, solved(deal)));
        }
    }
}

TEST_CASE("link: the solver repeats itself, and says unknown if it is stopped") {
    const Board board = dealBoard(sample::rectangle(18, 8, Gravity::In).board(), {}, 1).board;
    CHECK(solved(board).plan == solved(board).plan);

    const std::stop_source source;
    source.request_stop();
    Budget stopped = Budget::ofNodes(1'000'000, source.get_token());
    CHECK(solve(board, stopped).verdict == Verdict::Unknown);
}

} // namespace
} // namespace lianqi::link
