#include <algorithm>

#include <doctest/doctest.h>

#include "tests/support/junqi_reference.hpp"
#include "tests/support/junqi_samples.hpp"
#include "tests/support/refusal.hpp"

namespace lianqi::junqi {
namespace {

using test::SlowJunqi;

State puzzleOf(const std::string& pieces) {
    return test::junqiState(test::junqiSetup(Mode::Puzzle, "west flag a8 " + pieces));
}

std::string refusal(const std::string& pieces, std::string_view move) {
    return puzzleOf(pieces).refusal(parseAction(move)).english();
}

std::vector<Cell> cellsOf(const Route& route) {
    std::vector<Cell> cells;
    for (const Station station : route) {
        cells.push_back(stations[station].cell);
    }
    return cells;
}

State randomState(Random& random) {
    const Mode mode = random.below(4) == 0 ? Mode::Duel : Mode::Four;
    return test::junqiState(test::randomScatter(random, mode, random.between(10, 70)));
}

TEST_CASE("junqi: the board has its known counts") {
    CHECK(railway.size() == 73);
    CHECK(camps.size() == 20);
    CHECK(headquarters.size() == 8);
    CHECK(std::ranges::count(links, LinkKind::Road, &Link::kind) == 196);
    CHECK(std::ranges::count(links, LinkKind::Railway, &Link::kind) == 88);
    CHECK(std::ranges::count(links, LinkKind::Curve, &Link::kind) == 4);
    std::set<int> degrees;
    int plainMoves = 0;
    int engineerMoves = 0;
    for (Station station = 0; station < stationCount; ++station) {
        Occupancy alone;
        alone.add(station, Seat::South);
        degrees.insert(stations[station].neighbours.size());
        plainMoves += targetsOf(alone, station, Rank::Major).size();
        engineerMoves += targetsOf(alone, station, Rank::Engineer).size();
        CHECK(parseStation(stationName(station)) == station);
    }
    CHECK(degrees == std::set{2, 3, 4, 5, 6, 8});
    CHECK(plainMoves == 1392);
    CHECK(engineerMoves == 5624);
}

TEST_CASE("junqi: four equal armies have the known numbers of move sequences") {
    const Layout army = test::junqiSetup(Mode::Four, R"(south
        marshal g12 general g14 major-general k12 k14 brigadier h12 g16 colonel g13 k13 major k15 g17
        captain i12 i13 j14 lieutenant i15 i16 j17 engineer j12 h14 k17 bomb g15 k16 mine h16 j16 i17 flag h17)")
                            .armyOf(Seat::South);
    Setup setup;
    for (const Seat seat : allSeats) {
        setup.setArmy(seat, army);
    }
    const State state = test::junqiState(setup);
    CHECK(test::countJunqiSequences(state, 1) == 41);
    CHECK(test::countJunqiSequences(state, 2) == 1678);
    CHECK(test::countJunqiSequences(state, 3) == 68219);
    CHECK(test::countJunqiSequences(state, 4) == 2763829);
}

TEST_CASE("junqi: the list of moves is the slow version's, with each move once") {
    const SlowJunqi slow;
    Random random(1);
    for (int round = 0; round < 4000; ++round) {
        const State state = randomState(random);
        if (state.standing().over()) {
            continue;
        }
        std::set<std::pair<Cell, Cell>> listed;
        for (const Move move : state.legalMoves()) {
            listed.emplace(stations[move.from].cell, stations[move.to].cell);
        }
        REQUIRE(std::ssize(listed) == state.legalMoves().size());
        REQUIRE(listed ==
                slow.moves(SlowJunqi::piecesOf(state), state.standing().mode, state.standing().turn));
    }
}

TEST_CASE("junqi: targets, refusals and shortest routes agree with the slow version") {
    const SlowJunqi slow;
    Random random(2);
    for (int round = 0; round < 6000; ++round) {
        const State state = randomState(random);
        const Occupancy& occupancy = state.occupancy();
        const SlowJunqi::Pieces pieces = SlowJunqi::piecesOf(state);
        const Cell start = std::next(pieces.begin(), random.below(static_cast<int>(pieces.size())))->first;
        const Station from = *stationAt(start);
        StationSet expected;
        for (const auto& [end, steps] : slow.targets(pieces, state.standing().mode, start)) {
            expected.insert(*stationAt(end));
            const Route route = routeOf(occupancy, {from, *stationAt(end)});
            const std::vector<Cell> cells = cellsOf(route);
            REQUIRE(std::ssize(route) == steps + 1);
            REQUIRE((cells.front() == start && cells.back() == end && slow.isOpenRoute(pieces, cells)));
            REQUIRE(turnsOnRailway(route) == (steps > 1 && !slow.isOnOneLine(cells)));
            REQUIRE((state.rankAt(from) == Rank::Engineer || !turnsOnRailway(route)));
        }
        REQUIRE(state.targets(from) == expected);
        const Station to = random.below(stationCount);
        REQUIRE(refusalOf(occupancy, {from, to}, state.rankAt(from)).empty() == expected.contains(to));
    }
}

TEST_CASE("junqi: a set of stations reaches what each of them reaches") {
    Random random(3);
    for (int round = 0; round < 2000; ++round) {
        const Occupancy others = randomState(random).occupancy();
        const bool engineer = round % 2 == 0;
        StationSet starts;
        StationSet expected;
        for (int i = 0; i < 3; ++i) {
            if (const Station from = random.below(stationCount);
                !(others.all() | headquarters).contains(from)) {
                Occupancy all = others;
                all.add(from, Seat::South);
                starts.insert(from);
                expected |= targetsOf(all, from, engineer ? Rank::Engineer : Rank::Major);
            }
        }
        const StationSet closed = others.ofTeam(0) | (others.all() & camps) | starts;
        REQUIRE(reachOf(starts, others.all(), engineer) - closed == expected - starts);
    }
}

TEST_CASE("junqi: curves, lines, camps and headquarters") {
    CHECK(refusal("south major k14 captain k11", "k14-o11") == "");
    CHECK(refusal("south major k14", "k14-l10") == "only an engineer can turn on the railway");
    CHECK(refusal("south major k14", "k14-i12") == "only an engineer can turn on the railway");
    CHECK(refusal("south major i12", "i12-i6") == "");
    CHECK(refusal("south major i12", "i12-g9") == "only an engineer can turn on the railway");
    CHECK(puzzleOf("south engineer h13").legalMoves().size() == 8);
    CHECK(refusal("south marshal h17 major g12", "h17-h16") == "a piece in a headquarters never moves");

    const State state = puzzleOf("south engineer g16 east mine p10");
    const Move move = parseAction("g16-p10").move;
    CHECK(routeOf(state.occupancy(), move).size() == 14);
    CHECK(State(state).play(move) == Outcome::Won);
}

TEST_CASE("junqi: a refused move says why") {
    const std::string pieces = "south engineer g16 major i12 mine h16 flag g15 north major i9 east major h13";
    CHECK(refusal(pieces, "h16-i16") == "mines never move");
    CHECK(refusal(pieces, "g15-g14") == "a flag never moves");
    CHECK(refusal(pieces, "g16-g12") == "every railway route there is blocked");
    CHECK(refusal(pieces, "g16-h16") == "your own piece stands there");
    CHECK(refusal(pieces, "i12-i9") == "your partner's piece stands there");
    CHECK(refusal(pieces, "i12-i6") == "the railway is blocked at i9");
    CHECK(refusal(pieces, "i12-h13") == "a camp protects that piece");
    CHECK(refusal(pieces, "i12-i14") == "off the railway, a piece goes one step along a road");
    CHECK(refusal(pieces, "i12-i12") == "the piece is already there");
    CHECK(refusal(pieces, "i11-i12") == "there is no piece on i11");
    CHECK(refusal(pieces, "i9-i7") == "only south moves in a puzzle");
    CHECK(refusal(pieces, "pass") == "a puzzle has no passing, resigning or drawing");
}

TEST_CASE("junqi: actions are read as people type them") {
    CHECK(actionName(parseAction(" G16 - P10 ")) == "g16-p10");
    CHECK(actionName(parseAction("Resign: West")) == "resign:west");
    CHECK(parseAction("PASS") == Action::pass());
    CHECK(parseAction("draw") == Action::draw());
    CHECK(test::refusalOf([] { parseAction("g16-l16"); }) == "\"l16\" is not a station: the nearest is k16");
    CHECK(test::refusalOf([] { parseAction("resign"); }).starts_with("not a move"));
}

} // namespace
} // namespace lianqi::junqi
