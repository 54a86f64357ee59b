#include "engine/link/free_play.hpp"

#include <set>

#include <doctest/doctest.h>

#include "engine/link/challenge.hpp"
#include "tests/support/link_samples.hpp"
#include "tests/support/refusal.hpp"

namespace lianqi::link {
namespace {

using namespace std::chrono_literals;

std::string codeFault(std::string_view code) {
    return test::refusalOf([&] { parseDealCode(code); });
}

TEST_CASE("link: a code gives back the options that made it") {
    Random random(1);
    for (int round = 0; round < 330; ++round) {
        const FreePlay options{random.between(minFreeSide, maxSide), random.between(minFreeSide, maxSide),
                               sample::gravityInTurn(round), static_cast<Difficulty>(round % 3),
                               random.next() % (maxSeed + 1)};
        REQUIRE(parseDealCode(dealCode(options)) == options);
    }
    CHECK(parseDealCode(" l1 - 18X8 - h1 - 48213\n") ==
          FreePlay{18, 8, Gravity::Down, Difficulty::Hard, 48213});
}

TEST_CASE("link: a bad code is refused with the cause") {
    CHECK(codeFault("L2-18x8-H1-5").starts_with("the code is for dealer version 2, but this is version 1"));
    CHECK(codeFault("L1-63x8-H1-5") == "the code's width is 63, but must be from 2 to 62");
    CHECK(codeFault("L1-18x1-H1-5") == "the code's height is 1, but must be from 2 to 62");
    CHECK(codeFault("L1-18x8-H11-5") == "the code's gravity is 11, but must be from 0 to 10");
    CHECK(codeFault("L1-18x8-H1-99999999999999999999").starts_with("the code's number is 9999"));
    for (const char* code :
         {"", "48213", "L1-18x8-Q1-5", "L1-18x8-H1-", "L1-18x8-H1--5", "L1-18x8-H1-5x", "连"}) {
        CHECK(codeFault(code).ends_with("is not a deal's code, which looks like L1-14x6-N0-48213"));
    }
}

TEST_CASE("link: free play can be won at every small size, odd areas too") {
    int round = 0;
    for (int width = minFreeSide; width <= 9; ++width) {
        for (int height = minFreeSide; height <= 9; ++height, ++round) {
            const Level level = freePlayLevel(
                {width, height, sample::gravityInTurn(round), static_cast<Difficulty>(round % 3)});
            REQUIRE(faultsOf(level).empty());
            const Deal deal = level.setup->deal(*level.seed);
            History history(deal.setup->start());
            history.playAll(*deal.solution);
            REQUIRE(history.position().status() == "won");
        }
    }
}

TEST_CASE("link: free play's difficulties measure as they are named") {
    for (const auto& [width, height] : {std::pair{14, 6}, {18, 8}, {30, 16}}) {
        double easier = 0;
        for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard}) {
            Budget budget;
            const Level level = freePlayLevel({width, height, Gravity::None, difficulty});
            const double rating = measureChallenge(level.as<Setup>(), budget, 20)->rating();
            CHECK(rating > easier);
            easier = rating;
        }
    }
}

TEST_CASE("link: the daily board depends on the date alone") {
    const FreePlay monday = dailyBoard(2027y / 1 / 4);
    CHECK(dealCode(monday) == "L1-14x6-E10-20270104");
    CHECK(dealt(freePlayLevel(monday), monday.number).as<Setup>().rows.front() == "ABGFDACDBJIGHD");
    CHECK(dailyBoard(2027y / 1 / 10).difficulty == Difficulty::Hard);

    std::set<std::string> kinds;
    for (int day = 0; day < 77; ++day) {
        FreePlay options = dailyBoard(std::chrono::sys_days(2028y / 2 / 1) + std::chrono::days(day));
        options.number = 0;
        kinds.insert(dealCode(options));
    }
    CHECK(kinds.size() == 77);
}

TEST_CASE("link: a challenge counts wins and open pairs") {
    Budget budget;
    const Challenge plain = measureChallenge(sample::setupOf({"ABBA"}), budget, 10).value();
    CHECK(plain.winRate == 1);
    CHECK(plain.openPairs == 1.5);
    CHECK(plain.grade() == Challenge::Grade::Gentle);
    CHECK(measureChallenge(sample::setupOf({"AB#C", "BA#C"}), budget)->grade() == Challenge::Grade::Fiendish);
    Budget none = Budget::ofNodes(0);
    CHECK_FALSE(measureChallenge(sample::rectangle(4, 4), none).has_value());
}

} // namespace
} // namespace lianqi::link
