#include "engine/link/dealer.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "engine/link/census.hpp"
#include "engine/link/connector.hpp"
#include "engine/link/position.hpp"
#include "tests/support/link_reference.hpp"
#include "tests/support/link_samples.hpp"
#include "tests/support/refusal.hpp"

namespace lianqi::link {
namespace {

/// Whether a deal fills in the `?` cells, changes nothing else, and is won by its plan.
bool isFair(const Setup& shape, const Arrangement& deal) {
    const Rows rows = deal.board.rows();
    const auto fits = [](char asked, char given) {
        return asked == undealtSymbol ? kindSymbols.find(given) != std::string_view::npos : asked == given;
    };
    return std::ranges::equal(shape.rows, rows,
                              [&](const auto& asked, const auto& given) {
                                  return std::ranges::equal(asked, given, fits);
                              }) &&
           reference::wins(rows, shape.gravity, deal.plan);
}

/// Nothing if the shape is refused.
std::optional<Arrangement> tryToDeal(const Setup& shape, Seed seed) {
    std::optional<Arrangement> deal;
    if (shape.faults().empty()) {
        test::refusalOf([&] { deal = dealBoard(Board(shape.rows, shape.gravity), shape.kinds, seed); });
    }
    return deal;
}

int twinsSideBySide(const Board& board) {
    int twins = 0;
    for (const Cell cell : board.tileCells()) {
        twins += (board.at(cell) == board.at(cell + Cell{0, 1}) ? 1 : 0) +
                 (board.at(cell) == board.at(cell + Cell{1, 0}) ? 1 : 0);
    }
    return twins;
}

TEST_CASE("link: every deal of a rectangle is won by its plan, under every gravity") {
    constexpr std::array<std::pair<int, int>, 6> sizes{{{2, 1}, {2, 2}, {1, 62}, {62, 3}, {14, 6}, {18, 8}}};
    for (int round = 0; round < 6 * 11 * 3; ++round) {
        const auto [width, height] = sizes[round % sizes.size()];
        const Setup shape = sample::rectangle(width, height, sample::gravityInTurn(round));
        REQUIRE(isFair(shape, tryToDeal(shape, round).value()));
    }
}

TEST_CASE("link: the largest board is dealt under every gravity") {
    for (int round = 0; round < 11; ++round) {
        const Deal deal = sample::rectangle(maxSide, maxSide, sample::gravityInTurn(round)).deal(round);
        History history(deal.setup->start());
        history.playAll(*deal.solution);
        CHECK(history.position().status() == "won");
    }
}

TEST_CASE("link: deals among walls, gaps and fixed tiles are won by their plans") {
    Random random(1);
    int dealtCount = 0;
    for (int round = 0; round < 330; ++round) {
        const sample::Recipe recipe{random.between(5, 12), random.between(4, 8), 8, random.below(15),
                                    random.below(30)};
        const Setup shape =
            sample::randomShape(recipe, sample::gravityInTurn(round), random.below(30), random);
        if (const std::optional<Arrangement> deal = tryToDeal(shape, round)) {
            REQUIRE(isFair(shape, *deal));
            ++dealtCount;
        }
    }
    CHECK(dealtCount > 310);
}

TEST_CASE("link: a small shape is refused only if no deal of it can be won") {
    Random random(2);
    std::array<int, 2> byAnswer{};
    for (int round = 0; round < 440; ++round) {
        const Setup shape = sample::randomShape({4, 3, 2, 45, 5}, sample::gravityInTurn(round), 60, random);
        if (shape.needsDeal()) {
            const std::optional<Arrangement> deal = tryToDeal(shape, round);
            REQUIRE((deal ? isFair(shape, *deal) : !reference::dealable(shape.rows, shape.gravity, "ABC")));
            ++byAnswer[deal ? 1 : 0];
        }
    }
    CHECK(std::ranges::min(byAnswer) > 20);
    CHECK(test::refusalOf([] {
              sample::setupOf({"AB###", "BA###", "##??#", "#####"}).deal(1);
          }).starts_with("no deal can be won"));
}

TEST_CASE("link: kinds are dealt as evenly as pairs allow") {
    for (const int kinds : {1, 5, 18, kindCount}) {
        const Census census(dealBoard(sample::rectangle(14, 6).board(), kinds, 1).board);
        for (int kind = 0; kind < kindCount; ++kind) {
            const int pairs = census.count(kindSymbols[kind]) / 2;
            CHECK((kind < kinds ? pairs == 42 / kinds || pairs == 42 / kinds + 1 : pairs == 0));
        }
    }
    CHECK(Census(dealBoard(sample::rectangle(14, 6).board(), {}, 1).board).count('A') == 4);
    CHECK(dealBoard(Board({"Z?"}, Gravity::None), {}, 1).board.rows() == Rows{"ZZ"});
}

TEST_CASE("link: deals have no more twins side by side than chance gives") {
    // 262 borders between cells, and 3 chances in 143 at each.
    constexpr double byChance = 262.0 * 3 / 143;
    constexpr int deals = 200;
    for (int round = 0; round < 11; ++round) {
        const Board shape = sample::rectangle(18, 8, sample::gravityInTurn(round)).board();
        double twins = 0;
        for (int seed = 0; seed < deals; ++seed) {
            twins += twinsSideBySide(dealBoard(shape, {}, round * deals + seed).board);
        }
        CHECK(twins / deals == doctest::Approx(byChance).epsilon(0.1));
    }
}

TEST_CASE("link: a seed gives the same deal on every platform") {
    // If these change, shared codes change their meaning: raise dealerVersion.
    REQUIRE(dealerVersion == 1);
    CHECK(tryToDeal(sample::rectangle(6, 3), 1)->board.rows() == Rows{"DEEDEA", "ECACBB", "CBABCA"});
    CHECK(tryToDeal(sample::setupOf({"A?#??", "??#?.", "????B"}, Gravity::Out), maxSeed)->board.rows() ==
          Rows{"AA#BA", "BC#C.", "CBACB"});
    std::uint64_t digest = 0;
    const auto add = [&](const std::optional<Arrangement>& deal) {
        for (const Cell cell : deal.value().board.tileCells()) {
            digest = scrambled(digest + static_cast<std::uint64_t>(deal->board.at(cell)));
        }
    };
    for (int round = 0; round < 33; ++round) {
        add(tryToDeal(sample::rectangle(18, 8, sample::gravityInTurn(round)), round));
    }
    CHECK(digest == 8595916059820632248U);

    // So many walls defeat random deals, and the shape is cleared with jokers first.
    Random random(1);
    Setup maze;
    do {
        maze = sample::randomShape({30, 16, kindCount, 33}, Gravity::None, 0, random);
    } while (!maze.faults().empty());
    add(tryToDeal(maze, 1));
    CHECK(digest == 1473871788092521976U);
    CHECK(isFair(maze, tryToDeal(maze, 1).value()));
}

TEST_CASE("link: a player who plays at random and shuffles when stuck is never stranded") {
    Random random(3);
    int shuffles = 0;
    for (int round = 0; round < 330; ++round) {
        const Gravity gravity = sample::gravityInTurn(round);
        const Setup shape = sample::rectangle(2 + round % 4 * 2, random.between(2, 6), gravity);
        Position game(dealBoard(shape.board(), std::min(shape.tileCount() / 2, 20), round).board);
        while (game.status() != "won") {
            if (game.status() == "stuck") {
                const Shuffle shuffle = winnableShuffle(game.board(), random.next()).value();
                game.play(shuffle.move);
                REQUIRE(reference::wins(game.board().rows(), gravity, shuffle.plan));
                ++shuffles;
            }
            const std::vector<Pair> pairs = openPairs(game.board());
            game.play(moveName(random.pick(pairs)));
        }
    }
    CHECK(shuffles > 10);
}

TEST_CASE("link: among walls, a shuffle is refused only if no arrangement can be won") {
    Random random(4);
    std::array<int, 2> byAnswer{};
    for (int round = 0; round < 440; ++round) {
        const Gravity gravity = sample::gravityInTurn(round);
        Position game(sample::setupOf(sample::randomRows({4, 4, 3, 40, 15}, random), gravity).board());
        Board alike = game.board();
        for (const Cell cell : alike.tileCells()) {
            alike.put(cell, 'A');
        }
        const std::optional<Shuffle> shuffle = winnableShuffle(game.board(), round);
        REQUIRE(shuffle.has_value() == (alike.tileCount() > 0 && reference::winnable(alike.rows(), gravity)));
        if (shuffle) {
            game.play(shuffle->move);
            REQUIRE(reference::wins(game.board().rows(), gravity, shuffle->plan));
        }
        ++byAnswer[shuffle ? 1 : 0];
    }
    CHECK(std::ranges::min(byAnswer) > 20);
}

} // namespace
} // namespace lianqi::link
