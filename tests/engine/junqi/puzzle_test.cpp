#include <set>

#include <doctest/doctest.h>

#include "engine/junqi/puzzle/solver.hpp"
#include "tests/support/junqi_reference.hpp"
#include "tests/support/junqi_samples.hpp"

namespace lianqi::junqi {
namespace {

constexpr std::uint64_t plentyOfNodes = 5'000'000;

State puzzleOf(const std::string& pieces) {
    return test::junqiState(test::junqiSetup(Mode::Puzzle, pieces));
}

bool wins(State state, const std::vector<Move>& moves) {
    for (const Move move : moves) {
        if (!state.refusal(Action::moving(move)).empty()) {
            return false;
        }
        state.play(move);
    }
    return state.standing().status == Status::Won;
}

/// The solver's par, which must be proved and come with moves that win; none if it proves that there is no
/// win.
std::optional<int> provedPar(const State& state) {
    Budget budget = Budget::ofNodes(plentyOfNodes);
    const PuzzleSolution solution = solvePuzzle(state, budget);
    if (solution.verdict == Verdict::Impossible) {
        return std::nullopt;
    }
    REQUIRE(solution.optimal);
    REQUIRE(wins(state, solution.moves));
    return solution.moves.size();
}

TEST_CASE("junqi puzzles: the solver agrees with breadth-first search where pieces jam") {
    Random random(9);
    std::set<std::optional<int>> pars;
    for (int round = 0; round < 300; ++round) {
        const int movers = 2 + round % 3;
        const State state = test::junqiState(test::randomCrampedPuzzle(random, movers, 24 - 3 * movers));
        CAPTURE(round);
        const std::optional<int> par = provedPar(state);
        REQUIRE(par == test::fewestJunqiMoves(state));
        pars.insert(par);
    }
    CHECK(pars.contains(std::nullopt));
    CHECK(*pars.rbegin() >= 10);
}

TEST_CASE("junqi puzzles: the solver agrees with breadth-first search on the open board") {
    Random random(10);
    for (int round = 0; round < 60; ++round) {
        const State state =
            test::junqiState(test::randomOpenPuzzle(random, round % 4 == 0 ? 2 : 1, round % 4 == 0 ? 4 : 14));
        CAPTURE(round);
        REQUIRE(provedPar(state) == test::fewestJunqiMoves(state));
    }
}

TEST_CASE("junqi puzzles: what cannot be won is proved so") {
    const std::string army = "south marshal g12 general h12 major i12 captain j12 ";
    CHECK(provedPar(puzzleOf(army + "east flag n9")) == std::nullopt);
    CHECK(provedPar(puzzleOf(army + "east flag q10 mine p10 q9 q11")) == std::nullopt);
    CHECK(provedPar(puzzleOf(army + "bomb k12 east flag q10 mine p10 q9 q11 west flag a8 mine b8 a7 a9")) ==
          std::nullopt);
    CHECK(provedPar(puzzleOf("south engineer g16 east flag q10 west flag a8")) == std::nullopt);
}

TEST_CASE("junqi puzzles: a piece may have to die just to get out of the way") {
    const State state = puzzleOf(
        "south marshal g16 captain h16 north mine g15 g17 h15 h17 i15 i17 "
        "east general i16 flag j16");
    CHECK(provedPar(state) == 3);
}

TEST_CASE("junqi puzzles: a search that runs out claims nothing more than it has") {
    Random random(11);
    std::set<std::pair<Verdict, bool>> answers;
    for (int round = 0; round < 40; ++round) {
        const State state = test::junqiState(test::randomOpenPuzzle(random, 3, 30));
        const std::optional<int> par = provedPar(state);
        for (std::uint64_t nodes = 1; nodes < 10'000; nodes *= 3) {
            Budget budget = Budget::ofNodes(nodes);
            const auto [verdict, moves, optimal] = solvePuzzle(state, budget);
            answers.emplace(verdict, optimal);
            REQUIRE((verdict != Verdict::Impossible || !par));
            REQUIRE((verdict != Verdict::Solved ||
                     (wins(state, moves) && (!optimal || std::ssize(moves) == par))));
        }
    }
    CHECK(answers.contains({Verdict::Unknown, false}));
    CHECK(answers.contains({Verdict::Solved, false}));
    CHECK(answers.contains({Verdict::Solved, true}));
}

TEST_CASE("junqi puzzles: hints lead briskly through two whole armies, even with no time for a proof") {
    Random random(12);
    Setup setup = test::junqiSetup(Mode::Puzzle, "south marshal k16 engineer g16 k12 bomb g14");
    setup.setArmy(Seat::East, randomLayout(random));
    setup.setArmy(Seat::West, randomLayout(random));
    Position position(setup);
    Query first{Budget::ofNodes(50'000)};
    const Solution solution = position.solve(first);
    CHECK(!solution.optimal);
    CHECK(solution.cost <= 18);
    for (int move = 0; move < 18 && position.status() == "playing"; ++move) {
        Query query{Budget::ofNodes(50'000)};
        position.play(position.hint(query).move.value());
    }
    CHECK(position.status() == "won");
}

TEST_CASE("junqi puzzles: every shipped puzzle is won in its par by following hints") {
    for (const Path& path : test::junqiPuzzleFiles()) {
        CAPTURE(path);
        const Level level = test::readJunqi(readFile(path));
        Position position(level.as<Setup>());
        CHECK(provedPar(position.state()) == level.stars->three);
        if (position.state().moversOf(Seat::South).size() == 1) {
            CHECK(test::fewestJunqiMoves(position.state()) == level.stars->three);
        }
        for (int move = 0; move < level.stars->three; ++move) {
            Query query{Budget::ofNodes(plentyOfNodes)};
            position.play(position.hint(query).move.value());
        }
        CHECK(position.status() == "won");
    }
}

/// Which rank makes each move of a best solution, and how that ends, wherever on the board it happens.
std::vector<std::pair<Rank, Outcome>> plotOf(State state) {
    Budget budget = Budget::ofNodes(plentyOfNodes);
    std::vector<std::pair<Rank, Outcome>> plot;
    for (const Move move : solvePuzzle(state, budget).moves) {
        const Rank rank = state.rankAt(move.from);
        plot.emplace_back(rank, state.play(move));
    }
    return plot;
}

TEST_CASE(
    "junqi puzzles: the shipped ones are in both languages, and after the lessons long and all different") {
    constexpr std::size_t lessons = 12;
    std::set<std::string> ids;
    std::set<std::vector<std::pair<Rank, Outcome>>> plots;
    for (const Path& path : test::junqiPuzzleFiles()) {
        CAPTURE(path);
        const Level level = test::readJunqi(readFile(path));
        CHECK(ids.insert(level.id).second);
        CHECK((level.title.en != level.title.zh && level.intro.en != level.intro.zh));
        if (ids.size() > lessons) {
            CHECK(level.stars->three >= 10);
            CHECK(plots.insert(plotOf(test::junqiState(level.as<Setup>()))).second);
        }
    }
    CHECK(ids.size() >= 30);
}

} // namespace
} // namespace lianqi::junqi
