#include <algorithm>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "engine/level/json_text.hpp"
#include "tests/support/junqi_samples.hpp"
#include "tests/support/refusal.hpp"

namespace lianqi::junqi {
namespace {

View truthOf(const History& history) {
    return history.as<Position>().view(Viewer::everything());
}

/// The view's pieces are the state's, no piece is lost track of, and a seat is in just while it has its flag.
void checkInvariants(const Position& game) {
    const View view = game.view(Viewer::everything());
    const Standing& standing = view.standing;
    Placement placement{};
    for (const std::optional<SeenPiece>& piece : view.pieces) {
        if (piece && piece->station) {
            placement[*piece->station] = Piece{piece->seat, *piece->rank};
            REQUIRE((isMobile(*piece->rank) || piece->station == piece->id));
        }
    }
    const State rebuilt(standing.mode, placement, standing.turn);
    REQUIRE(rebuilt.occupancy() == game.state().occupancy());
    for (const Station station : view.occupancy.all()) {
        REQUIRE(game.state().at(station) == placement[station]);
    }
    for (const Seat seat : allSeats) {
        REQUIRE(std::ranges::count(placement, Piece{seat, Rank::Flag}) == (standing.isPlaying(seat) ? 1 : 0));
        REQUIRE(view.occupancy.of(seat).empty() != standing.isPlaying(seat));
    }
    if (!standing.over()) {
        REQUIRE(standing.isPlaying(standing.turn));
        REQUIRE(std::ranges::equal(rebuilt.legalMoves(), game.state().legalMoves()));
        REQUIRE(std::ranges::equal(game.view(standing.turn).legalMoves(), game.state().legalMoves()));
    }
}

TEST_CASE("junqi: random games keep their invariants, survive saving, and undo to the start") {
    Random random(4);
    for (int round = 0; round < 6; ++round) {
        Level level{.setup = std::make_shared<Setup>(
                        test::randomOpening(random, round < 4 ? Mode::Four : Mode::Duel))};
        History history = replay(level);
        std::vector<State> states{history.as<Position>().state()};
        const View start = truthOf(history);
        while (!states.back().standing().over()) {
            level.moves.push_back(actionName(test::randomAction(states.back(), random)));
            history.play(level.moves.back());
            states.push_back(history.as<Position>().state());
            checkInvariants(history.as<Position>());
            if (random.below(12) == 0 || states.back().standing().over()) {
                REQUIRE(truthOf(replay(test::readJunqi(tidyJson(toJson(level))))) == truthOf(history));
            }
        }
        for (; !states.empty(); states.pop_back()) {
            history.seek(states.size() - 1);
            REQUIRE(history.as<Position>().state() == states.back());
        }
        CHECK(truthOf(history) == start);
    }
}

int marshalsIn(const State& state) {
    int count = 0;
    for (const Station station : state.occupancy().all()) {
        count += state.rankAt(station) == Rank::Marshal ? 1 : 0;
    }
    return count;
}

/// Whether an action is legal in two games, looks the same in both, and shows no flag.
bool looksAlike(State one, State other, Action action) {
    if (!other.refusal(action).empty()) {
        return false;
    }
    const int marshals = marshalsIn(one) + marshalsIn(other);
    return one.play(action) == other.play(action) && one.standing() == other.standing() &&
           marshalsIn(one) + marshalsIn(other) == marshals;
}

std::string shownTo(Seat seat, const Position& game) {
    const Query query{.choices = {{"seat", std::string(seatNames[seat])}}};
    Json answer;
    game.describe(answer, query);
    return compactJson(answer) + game.diagram(query);
}

void checkAlike(Seat seat, const Position& one, const Position& other, Random& random) {
    const View view = one.view(seat);
    REQUIRE(view == other.view(seat));
    REQUIRE(shownTo(seat, one) == shownTo(seat, other));
    if (view.isMyTurn()) {
        REQUIRE(one.legalMoves() == other.legalMoves());
    }
    for (Station from = 0; from < stationCount; ++from) {
        const Station beside = stations[from].neighbours.first();
        const Action action =
            Action::moving({from, random.below(2) == 0 ? beside : random.below(stationCount)});
        const Message first = one.state().refusal(action);
        const Message second = other.state().refusal(action);
        if (view.isMyTurn()) {
            REQUIRE(first == second);
            REQUIRE(view.refusal(action.move).empty() == first.empty());
        } else {
            // That another seat's move is legal tells something in any game. Why it is not must tell no more.
            REQUIRE((first.empty() || second.empty() || first == second));
        }
    }
}

TEST_CASE("junqi: games that differ only in hidden ranks look the same to a seat") {
    Random random(5);
    for (int round = 0; round < 8; ++round) {
        const Seat seat = allSeats[round % 4];
        Setup setup = test::randomOpening(random);
        setup.see = round < 4 ? See::Own : See::Partner;
        Setup redealt = setup;
        for (const Seat hidden : allSeats) {
            if (hidden != seat && (setup.see == See::Own || hidden != opposite(seat))) {
                redealt.setArmy(hidden, randomLayout(random));
            }
        }
        Position one(setup);
        Position other(redealt);
        for (int attempt = 0; attempt < 250 && !one.state().standing().over(); ++attempt) {
            checkAlike(seat, one, other, random);
            if (const Action action = test::randomAction(one.state(), random);
                looksAlike(one.state(), other.state(), action)) {
                one.play(action);
                other.play(action);
            }
        }
        CHECK(std::ranges::count(one.view(seat).log, Outcome::Won, &Entry::outcome) > 0);
        CHECK(one.view(Viewer::everything()) != other.view(Viewer::everything()));
    }
}

TEST_CASE("junqi: an illegal move changes nothing") {
    Random random(6);
    Position game(test::randomOpening(random));
    const View before = game.view(Viewer::everything());
    for (const std::string_view move : {"h17-h16", "l7-k7", "g12-g2", "resign:nobody", "g12"}) {
        CHECK(test::refusalOf([&] { game.play(move); }) != "");
        CHECK(game.view(Viewer::everything()) == before);
    }
}

TEST_CASE("junqi: a glance and the last entry agree with the whole view, all through a game") {
    Random random(3);
    Position position(test::randomOpening(random));
    while (!position.state().standing().over()) {
        position.play(test::randomAction(position.state(), random));
        View whole = position.view(Seat::East);
        REQUIRE(position.lastEntry() == whole.log.back());
        whole.log.clear();
        REQUIRE(position.glance(whole.viewer) == whole);
    }
    CHECK(position.view(Seat::East).log.size() > 128);
}

} // namespace
} // namespace lianqi::junqi
