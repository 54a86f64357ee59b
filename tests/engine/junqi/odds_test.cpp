#include "engine/junqi/odds/odds.hpp"

#include <algorithm>
#include <numeric>

#include <doctest/doctest.h>

#include "engine/junqi/odds/fitting.hpp"
#include "engine/junqi/odds/roll_call.hpp"
#include "engine/junqi/odds/sight.hpp"
#include "tests/support/junqi_odds_reference.hpp"
#include "tests/support/junqi_samples.hpp"

namespace lianqi::junqi {
namespace {

RankSet ranks(std::initializer_list<Rank> list) {
    RankSet set;
    for (const Rank rank : list) {
        set = set | RankSet::of(rank);
    }
    return set;
}

/// South's view of a game that starts in the middle, with these pieces added and these moves played.
View viewAfter(const std::string& pieces, const std::string& moves) {
    Position game(test::junqiSetup(
        Mode::Four,
        "south flag h17 marshal h15 east flag q10 marshal o8 lieutenant q8 north flag h1 marshal h3 west flag a8 marshal c8 " +
            pieces));
    test::playAll(game, moves);
    return game.view(Seat::South);
}

RankSet possibleAt(const View& view, const std::string& station) {
    return beliefsOf(view).possible[view.at(parseStation(station))->id];
}

void checkSound(const View& view, const Setup& truth) {
    const Beliefs beliefs = beliefsOf(view);
    const Deductions common = deduce(view, Knowledge::Common);
    for (PieceId id = 0; id < stationCount; ++id) {
        if (const std::optional<Piece> piece = truth.pieces[id]) {
            const Odds& odds = beliefs.odds[id];
            REQUIRE(beliefs.possible[id].contains(piece->rank));
            REQUIRE(common.possible[id].contains(piece->rank));
            REQUIRE(std::accumulate(odds.begin(), odds.end(), 0.0) == doctest::Approx(1));
            REQUIRE(std::ranges::all_of(allRanks, [&](Rank rank) {
                return (odds[rank] > 0) == beliefs.possible[id].contains(rank);
            }));
        }
    }
}

/// What stands on the board, as the start of another game.
Setup resumed(const Position& game, Setup setup) {
    for (Station station = 0; station < stationCount; ++station) {
        setup.pieces[station] = game.state().at(station);
    }
    setup.turn = game.state().standing().turn;
    return setup;
}

Level randomGame(Random& random) {
    const auto setup = std::make_shared<Setup>(test::randomOpening(random));
    Level level{.setup = setup};
    for (State state = test::junqiState(*setup); !state.standing().over() && level.moves.size() < 140;) {
        const Action action = test::randomAction(state, random);
        state.play(action);
        level.moves.push_back(actionName(action));
    }
    return level;
}

TEST_CASE("junqi odds: a deduction never rules out the truth") {
    Random random(1);
    for (int round = 0; round < 24; ++round) {
        Setup setup = test::randomOpening(random, round % 4 == 0 ? Mode::Duel : Mode::Four);
        setup.see = round % 3 == 0 ? See::Partner : See::Own;
        Position game(setup);
        for (int turn = 0; !game.state().standing().over(); ++turn) {
            if (turn == 150 && round % 2 == 1) {
                setup = resumed(game, setup);
                game = Position(setup);
            }
            if (turn % 50 == 0) {
                checkSound(
                    game.view(random.below(5) == 0 ? Viewer::spectator() : Viewer::at(random.pick(allSeats))),
                    setup);
            }
            game.play(test::randomAction(game.state(), random));
        }
        checkSound(game.view(Seat::South), setup);
    }
}

TEST_CASE("junqi odds: an opening obeys the set-up rules, the counts and people's habits") {
    Random random(2);
    const Beliefs beliefs = beliefsOf(Position(test::randomOpening(random)).view(Seat::South));
    CHECK(beliefs.possible[parseStation("g6")] ==
          RankSet::all() - ranks({Rank::Bomb, Rank::Mine, Rank::Flag}));
    CHECK(beliefs.possible[parseStation("g5")] == RankSet::all() - ranks({Rank::Mine, Rank::Flag}));
    CHECK(beliefs.possible[parseStation("g2")] == RankSet::all() - ranks({Rank::Flag}));
    CHECK(beliefs.odds[parseStation("h1")][Rank::Flag] == doctest::Approx(0.5).epsilon(0.01));
    CHECK(beliefs.odds[parseStation("h1")][Rank::Marshal] < 0.01);
    for (const Rank rank : allRanks) {
        double count = 0;
        for (const Station station : zones[Seat::North]) {
            count += beliefs.odds[station][rank];
        }
        CHECK(count == doctest::Approx(armyCounts[rank]).epsilon(0.01));
    }
}

TEST_CASE("junqi odds: what moves and fights give away") {
    SUBCASE("a piece that moved is no mine") {
        CHECK(possibleAt(viewAfter("east major p9", ""), "p9").contains(Rank::Mine));
        CHECK(!possibleAt(viewAfter("east major p9", "pass p9-p8"), "p8").contains(Rank::Mine));
    }
    SUBCASE("only an engineer turns, and one that rides straight stays hidden") {
        CHECK(possibleAt(viewAfter("east engineer l9", "pass l9-g14"), "g14") == ranks({Rank::Engineer}));
        CHECK(possibleAt(viewAfter("east engineer l9", "pass l9-g9"), "g9").contains(Rank::General));
    }
    SUBCASE("a victor outranks its victim") {
        const RankSet victor =
            possibleAt(viewAfter("south brigadier k12 east general l11", "k12-l11"), "l11");
        CHECK(victor == ranks({Rank::Marshal, Rank::General, Rank::MajorGeneral}));
    }
    SUBCASE("a fight between two unknown pieces passes on what is known") {
        const View view =
            viewAfter("south brigadier k12 east major-general l11 north general l7", "k12-l11 pass l7-l11");
        CHECK(possibleAt(view, "l11") == ranks({Rank::Marshal, Rank::General}));
    }
    SUBCASE("the army has one marshal") {
        const View found = viewAfter("south general k7 east general l10", "pass o8-o7 pass pass k7-o7");
        CHECK(possibleAt(found, "o7") == ranks({Rank::Marshal}));
        CHECK(!possibleAt(found, "l10").contains(Rank::Marshal));
    }
    SUBCASE("a marshal's death shows the flag") {
        const View view = viewAfter("south bomb k7 east general l10", "pass o8-o7 pass pass k7-o7");
        CHECK(possibleAt(view, "q10") == ranks({Rank::Flag}));
        CHECK(!possibleAt(view, "q8").contains(Rank::Flag));
        CHECK(!possibleAt(view, "l10").contains(Rank::Marshal));
    }
    SUBCASE("if one headquarters is a decoy, the other has the flag") {
        CHECK(possibleAt(viewAfter("south major p8", "p8-q8"), "q10") == ranks({Rank::Flag}));
    }
}

TEST_CASE("junqi odds: what is certain enough to write on a piece") {
    CHECK(certaintyOf(ranks({Rank::Engineer})) == Certainty{Rank::Engineer});
    CHECK(certaintyOf(ranks({Rank::Marshal, Rank::MajorGeneral})) == Certainty{Rank::MajorGeneral, true});
    CHECK(certaintyOf(ranks({Rank::Marshal, Rank::Mine})) == Certainty{Rank::Marshal, false, true});
    CHECK(!certaintyOf(ranks({Rank::Marshal, Rank::Bomb})));
    CHECK(!certaintyOf(ranks({Rank::Mine, Rank::Flag})));
}

TEST_CASE("junqi odds: the roll call agrees with trying every rank") {
    Random random(3);
    for (int round = 0; round < 12; ++round) {
        Army army;
        PerStation<RankSet> possible{};
        std::vector<RankSet> options;
        for (const Rank rank : allRanks) {
            for (int i = 0; i < armyCounts[rank]; ++i) {
                army.pieces.push_back(static_cast<PieceId>(options.size()));
                options.push_back(
                    ranks({rank, random.pick(allRanks), round % 2 == 0 ? rank : random.pick(allRanks)}));
            }
        }
        std::ranges::copy(options, possible.begin());
        RollCall(army).narrow(possible);
        CHECK(std::ranges::equal(std::span(possible).first(armySize), test::slowRollCall(options)));
    }
}

TEST_CASE("junqi odds: one fight's odds are those of counting every pair of ranks") {
    for (const Outcome outcome : {Outcome::Won, Outcome::Lost, Outcome::BothDied}) {
        Deductions deductions{.fights = {{0, 1, outcome}}};
        deductions.possible[0] = RankSet::all() - ranks({Rank::Mine, Rank::Flag});
        deductions.possible[1] = RankSet::all();
        RankVector ways{};
        for (const Rank attacker : deductions.possible[0]) {
            for (const Rank defender : allRanks) {
                ways[attacker] += static_cast<float>(
                    fight(attacker, defender) == outcome ? armyCounts[attacker] * armyCounts[defender] : 0);
            }
        }
        const RankVector odds = infer(deductions, leaningsOf({}, evenWeights()), 3)[0];
        for (const Rank rank : allRanks) {
            CHECK(odds[rank] == doctest::Approx(ways[rank] / ways.sum()));
        }
    }
}

TEST_CASE("junqi odds: sight is the reach of a piece that is no engineer") {
    Random random(4);
    for (int percent = 0; percent < 100; percent += 5) {
        const Occupancy occupancy =
            test::junqiState(test::randomScatter(random, Mode::Four, percent)).occupancy();
        for (Station station = 0; station < stationCount; ++station) {
            const StationSet own = StationSet::of(station);
            REQUIRE(sightFrom(occupancy, station) == reachOf(own, occupancy.all(), false) - own);
        }
    }
}

TEST_CASE("junqi odds: fitting learns the habits of the games that it is given") {
    Random random(5);
    std::vector<Lesson> lessons;
    std::vector<Lesson> exams;
    for (int game = 0; game < 60; ++game) {
        std::ranges::move(lessonsOf(randomGame(random), game), std::back_inserter(lessons));
    }
    while (exams.size() < 10) {
        if (std::optional<Lesson> exam = examOf(randomGame(random))) {
            exams.push_back(std::move(*exam));
        }
    }
    CHECK(bitsOf(exams, fit(lessons)) < bitsOf(exams, evenWeights()) - 0.15);
}

TEST_CASE("junqi odds: a percentage is 100 only if it is certain, and never 0") {
    CHECK(percentOf({{0.997, 0.003}}, Rank::Marshal) == ">99");
    CHECK(percentOf({{0.997, 0.003}}, Rank::General) == "<1");
    CHECK(percentOf({{0.626, 0.374}}, Rank::Marshal) == "63");
    CHECK(percentOf({{0, 1}}, Rank::General) == "100");
}

} // namespace
} // namespace lianqi::junqi
