#include "engine/junqi/bot/bot.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "engine/junqi/bot/match.hpp"
#include "engine/junqi/bot/sketch.hpp"
#include "tests/support/junqi_samples.hpp"

namespace lianqi::junqi {
namespace {

constexpr std::array allLevels{BotLevel::Easy, BotLevel::Normal, BotLevel::Hard};

Player botOf(BotLevel level, int nodes, Request request = Request::None) {
    return [=](const View& view, Seed seed) {
        return choose(view, {level, request, seed}, Budget::ofNodes(nodes)).action;
    };
}

Position playedAtRandom(const Setup& setup, Random& random, int turns) {
    Position game(setup);
    for (int turn = 0; turn < turns && !game.state().standing().over(); ++turn) {
        game.play(randomAction(game.view(game.state().standing().turn), random.next()));
    }
    return game;
}

/// The same game, with the ranks shuffled among each other seat's pieces that have done nothing yet.
Position withHiddenPiecesSwapped(Setup setup, const View& view, Random& random) {
    StationSet idle = view.occupancy.all() - view.occupancy.of(view.standing.turn) - headquarters;
    for (const Entry& entry : view.log) {
        idle -= StationSet::of(entry.action.move.to) | StationSet::of(entry.action.move.from);
    }
    for (const Station one : idle) {
        for (const Station other : zones[*stations[one].zone] & idle) {
            const Layout army = setup.armyOf(*stations[one].zone);
            if (random.below(4) == 0 && army.swapRefusal(placeOf(one), placeOf(other)).empty()) {
                std::swap(setup.pieces[one], setup.pieces[other]);
            }
        }
    }
    Position game(setup);
    for (const Entry& entry : view.log) {
        game.play(entry.action);
    }
    return game;
}

/// How many of north's first moves end in each seat's zone, while the others move at random.
PerSeat<int> visitsUnder(Request request) {
    PerSeat<int> visits{};
    for (Seed seed = 0; seed < 4; ++seed) {
        Random random(seed);
        Position game(test::randomOpening(random));
        for (int turn = 0; turn < 48 && !game.state().standing().over(); ++turn) {
            const Seat seat = game.state().standing().turn;
            const bool asked = seat == Seat::North;
            const Action action =
                (asked ? botOf(BotLevel::Normal, 1, request) : randomAction)(game.view(seat), seed);
            if (const std::optional<Seat> zone = stations[action.move.to].zone; asked && zone) {
                ++visits[*zone];
            }
            game.play(action);
        }
    }
    return visits;
}

TEST_CASE("junqi bot: the move repeats, on any number of threads, and when hidden pieces are swapped") {
    Random random(1);
    for (int round = 0; round < 12; ++round) {
        const Setup setup = test::randomOpening(random, round % 4 == 3 ? Mode::Duel : Mode::Four);
        const Position game = playedAtRandom(setup, random, 5 * round);
        const Seat seat = game.state().standing().turn;
        const Position swapped = withHiddenPiecesSwapped(setup, game.view(seat), random);
        REQUIRE(swapped.state() != game.state());
        for (const BotLevel level : allLevels) {
            Query query{Budget::ofNodes(1500), random.next(), {{"bot", std::string(botLevelNames[level])}}};
            const Choice choice = choose(game.view(seat), {.level = level, .seed = query.seed}, query.budget);
            const Hint hint = swapped.hint(query);
            CHECK(hint.move == actionName(choice.action));
            CHECK(hint.reason == choice.reason);
            CHECK(!choice.reason.empty());
        }
    }
}

TEST_CASE("junqi bot: a stop ends the search before it starts, with a legal move") {
    Random random(2);
    const View view = playedAtRandom(test::randomOpening(random), random, 40).view(Seat::South);
    std::stop_source source;
    source.request_stop();
    const Choice stopped =
        choose(view, {.threads = 4}, Budget::ofTime(std::chrono::hours(1), source.get_token()));
    CHECK(stopped.action == choose(view, {}, Budget::ofNodes(1)).action);
    CHECK(view.refusal(stopped.action.move).empty());
    CHECK(
        view.refusal(choose(view, {.threads = 4}, Budget::ofTime(std::chrono::milliseconds(20))).action.move)
            .empty());
}

TEST_CASE("junqi bot: it passes only when it cannot move") {
    const Position game(
        test::junqiSetup(Mode::Duel, "south flag h17 mine g16 h16 major g17 north flag h1 major i4"));
    CHECK(choose(game.view(Seat::South), {}, Budget::ofNodes(100)).action == Action::pass());
}

TEST_CASE("junqi bot: it varies its opening, even with one layout") {
    Random random(3);
    const Setup setup = test::randomOpening(random);
    std::vector<std::string> openings;
    for (Seed seed = 0; seed < 10; ++seed) {
        Position game(setup);
        std::string opening;
        for (int turn = 0; turn < 4; ++turn) {
            const Action action = botOf(BotLevel::Hard, 300)(game.view(allSeats[turn]), seed);
            opening += actionName(action);
            game.play(action);
        }
        openings.push_back(opening);
    }
    std::ranges::sort(openings);
    CHECK(std::ranges::unique(openings).size() <= 3);
}

TEST_CASE("junqi bot: every level beats random moves, at every kind of table") {
    for (const BotLevel level : allLevels) {
        Setup table;
        table.mode = level == BotLevel::Normal ? Mode::Duel : Mode::Four;
        table.see = static_cast<See>(level);
        table.random = {{true, table.mode == Mode::Four, true, table.mode == Mode::Four}};
        Tally tally;
        playPair(table, botOf(level, 200), randomAction, 1, tally);
        CHECK(tally.wins() == 2);
    }
}

TEST_CASE("junqi bot: a partner does as it is asked") {
    const PerSeat<int> left = visitsUnder(Request::AttackLeft);
    const PerSeat<int> right = visitsUnder(Request::AttackRight);
    const PerSeat<int> defending = visitsUnder(Request::Defend);
    CHECK(left[Seat::West] > 4 * left[Seat::East] + 10);
    CHECK(right[Seat::East] > 4 * right[Seat::West] + 10);
    CHECK(defending[Seat::North] + defending[Seat::South] >
          4 * (defending[Seat::East] + defending[Seat::West]));
}

TEST_CASE("junqi bot: it takes a draw when behind, and the graph follows the lead") {
    const Position game(test::junqiSetup(
        Mode::Duel,
        "south flag h17 marshal i14 general i12 bomb h13 colonel g12 major k12 north flag h1 captain i4"));
    CHECK(!acceptsDraw(game.view(Seat::South)));
    CHECK(acceptsDraw(game.view(Seat::North)));
    const View truth = game.view(Viewer::everything());
    CHECK(evaluate(truth, Seat::South) > 0.5);
    CHECK(evaluate(truth, Seat::North) == -evaluate(truth, Seat::South));

    Random random(4);
    Position opening(test::randomOpening(random));
    CHECK(!acceptsDraw(opening.view(Seat::East)));
    CHECK(std::abs(evaluate(opening.view(Viewer::everything()), Seat::South)) < 0.05);
    test::playAll(opening, "resign:east");
    CHECK(acceptsDraw(opening.view(Seat::West)));
    test::playAll(opening, "resign:west");
    CHECK(evaluate(opening.view(Viewer::everything()), Seat::North) == 1);
}

TEST_CASE("junqi bot: with nothing hidden, a sketch follows the real game") {
    Random random(5);
    const Temperament temperament;
    for (int round = 0; round < 30; ++round) {
        Setup setup = test::randomOpening(random);
        setup.see = See::All;
        const Position game = playedAtRandom(setup, random, 8 * round);
        State state = game.state();
        const View view = game.view(state.standing().turn);
        const Outlook outlook(view, temperament, Request::None);
        Sketch sketch(outlook);
        std::vector<Sketch::Aftermath> aftermaths(30);
        for (auto room = aftermaths.begin(); room != aftermaths.end() && !state.legalMoves().empty();
             ++room) {
            REQUIRE(sketch.turn() == state.standing().turn);
            REQUIRE(std::ranges::equal(sketch.moves(), state.legalMoves()));
            const Move move = random.pick(state.legalMoves());
            if (state.play(move) == Outcome::NoFight) {
                sketch.step(move);
            } else {
                sketch.attack(move, endingsOf(sketch.at(move.from).odds, sketch.at(move.to).odds).back(),
                              *room);
            }
            REQUIRE(sketch.occupancy() == state.occupancy());
        }
    }
}

TEST_CASE("junqi match: the interval holds the true score about 19 times in 20") {
    Random random(6);
    for (const double truth : {0.5, 0.8, 0.97}) {
        int held = 0;
        double width = 0;
        for (int match = 0; match < 400; ++match) {
            Tally tally;
            const auto game = [&] { return random.fraction() < truth ? 1.0 : 0.0; };
            while (tally.games() < 100) {
                tally.addPair(game(), game());
            }
            const auto [low, high] = tally.interval();
            held += low <= truth && truth <= high ? 1 : 0;
            width += (high - low) / 400;
        }
        CHECK(held >= 370);
        CHECK(width < 0.21);
    }
}

} // namespace
} // namespace lianqi::junqi
