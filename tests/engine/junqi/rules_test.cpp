#include <doctest/doctest.h>

#include "tests/support/junqi_samples.hpp"
#include "tests/support/refusal.hpp"

namespace lianqi::junqi {
namespace {

using test::playAll;

/// Each seat has a flag and a marshal that can shuffle about at home.
const std::string table =
    "south flag h17 marshal i14 east flag q10 marshal n9 "
    "north flag j1 marshal i4 west flag a8 marshal d9 ";
const std::array<std::string, 8> shuffles{"i14-i15", "n9-o9", "i4-i3", "d9-c9",
                                          "i15-i14", "o9-n9", "i3-i4", "c9-d9"};

Position gameOf(const std::string& pieces, const std::string& moves = "", Mode mode = Mode::Four) {
    Position position(test::junqiSetup(mode, pieces));
    playAll(position, moves);
    return position;
}

Standing standingOf(const Position& position) {
    return position.state().standing();
}

std::optional<Rank> rankSeen(const Position& position, Seat seat, std::string_view station) {
    return position.view(seat).at(parseStation(station))->rank;
}

TEST_CASE("junqi: every fight") {
    // A row for each attacker and a column for each defender, from marshal to flag: Won, Lost or Both died.
    constexpr std::array<std::string_view, 10> outcomes{
        "BWWWWWWWWBLW", "LBWWWWWWWBLW", "LLBWWWWWWBLW", "LLLBWWWWWBLW", "LLLLBWWWWBLW",
        "LLLLLBWWWBLW", "LLLLLLBWWBLW", "LLLLLLLBWBLW", "LLLLLLLLBBWW", "BBBBBBBBBBBB"};
    const Move move = parseAction("i12-i11").move;
    for (int row = 0; row < std::ssize(outcomes); ++row) {
        for (int column = 0; column < rankCount; ++column) {
            Setup setup = test::junqiSetup(Mode::Puzzle, "west flag a8");
            const auto attacker = setup.pieces[move.from] = Piece{Seat::South, allRanks[row]};
            const auto defender = setup.pieces[move.to] = Piece{Seat::East, allRanks[column]};
            State state = test::junqiState(setup);
            const char expected = outcomes[row][column];
            CHECK("-WLB"[static_cast<int>(state.play(move))] == expected);
            CHECK(!state.at(move.from));
            CHECK(state.at(move.to) == (expected == 'W'   ? attacker
                                        : expected == 'L' ? defender
                                                          : std::nullopt));
        }
    }
}

TEST_CASE("junqi: turns go south, east, north, west, past seats that are out") {
    Position game = gameOf(table);
    CHECK(test::refusalOf([&] { game.play("n9-o9"); }) == "that piece is east's, and it is south's turn");
    for (const Seat seat : allSeats) {
        CHECK(standingOf(game).turn == seat);
        game.play("pass");
    }
    game.play("resign:east");
    CHECK(standingOf(game).turn == Seat::South);
    CHECK(game.state().occupancy().of(Seat::East).empty());
    CHECK(test::refusalOf([&] { game.play("resign:east"); }) == "east is not in the game");
    game.play("resign:south");
    CHECK(standingOf(game).turn == Seat::North);
    game.play("resign:west");
    CHECK(game.status() == "south-north");
    CHECK(standingOf(game).hasWon(Seat::South));
    CHECK(test::refusalOf([&] { game.play("pass"); }) == "the game is already over");
}

TEST_CASE("junqi: any piece takes a flag, and its army leaves") {
    for (const std::string attacker : {"south engineer p10", "south bomb p10", "south lieutenant p10"}) {
        const Position game = gameOf(table + attacker, "p10-q10");
        CHECK(standingOf(game).fates[Seat::East] == Fate::FlagTaken);
        CHECK(game.state().occupancy().of(Seat::East).empty());
        CHECK(game.state().at(parseStation("q10")).has_value() == (attacker != "south bomb p10"));
        CHECK(game.view(Seat::West).log.back().putOut == std::vector{Seat::East});
        CHECK(standingOf(game).turn == Seat::North);
    }
}

TEST_CASE("junqi: a seat is out at its fifth pass, in a row or not") {
    Position game = gameOf("south flag h17 marshal i14 north flag j1 marshal i4",
                           "pass i4-i3 pass i3-i4 i14-i15 pass pass i4-i3 pass i3-i4", Mode::Duel);
    CHECK(game.status() == "playing");
    game.play("pass");
    CHECK(standingOf(game).fates[Seat::South] == Fate::TooManyPasses);
    CHECK(game.status() == "north");
}

TEST_CASE("junqi: only the mover and the seat attacked are out for having no move") {
    const std::string flags = "south flag h17 east flag q10 north flag j1 major i4 west flag a8 major d9 ";
    SUBCASE("the seat attacked") {
        const Position game = gameOf(flags + "south general i12 east major i9", "i12-i9");
        CHECK(standingOf(game).fates[Seat::East] == Fate::NoMoves);
    }
    SUBCASE("the mover, in a headquarters") {
        CHECK(standingOf(gameOf(flags + "south major j16", "j16-j17")).fates[Seat::South] == Fate::NoMoves);
    }
    SUBCASE("the mover, walled in by its own mines") {
        const Position game = gameOf(flags + "south major i12 g17 mine g16 east general i9", "i12-i9");
        CHECK(standingOf(game).fates[Seat::South] == Fate::NoMoves);
    }
    SUBCASE("a bystander stays, and must pass") {
        Position game = gameOf(flags + "south major i12", "i12-i11");
        CHECK(standingOf(game).turn == Seat::East);
        CHECK(game.state().legalMoves().empty());
        game.play("pass");
        CHECK(standingOf(game).isPlaying(Seat::East));
    }
    SUBCASE("a camp that is taken counts as a move") {
        const Position game =
            gameOf(flags + "south major i12 h16 mine g16 i16 north captain h15 east general i9", "i12-i9");
        CHECK(standingOf(game).isPlaying(Seat::South));
    }
}

TEST_CASE("junqi: the last seats of both teams going out together is a draw") {
    CHECK(gameOf("south flag h17 major i12 east flag q10 major i9", "i12-i9").status() == "draw");
    CHECK(gameOf(table, "draw").status() == "draw");
    CHECK(gameOf(table, "resign:north resign:south").status() == "east-west");
}

TEST_CASE("junqi: the 71st move without a fight draws, and passes do not count") {
    Position game = gameOf(table + "south major i12 east major i9");
    for (int move = 0; move < 70; ++move) {
        playAll(game, move == 30 ? "pass pass pass pass" : "");
        game.play(shuffles[move % 8]);
    }
    CHECK(game.status() == "playing");
    SUBCASE("one more") {
        game.play(shuffles[70 % 8]);
        CHECK(game.status() == "draw");
    }
    SUBCASE("a fight starts the count again") {
        playAll(game, "pass pass i12-i9");
        CHECK(standingOf(game).quietMoves == 0);
        CHECK(game.status() == "playing");
    }
}

TEST_CASE("junqi: opposite seats are enemies only in a duel") {
    const std::string pieces = "south flag h17 general i12 north flag j1 major i6 ";
    CHECK(gameOf(pieces, "i12-i6", Mode::Duel).status() == "south");
    CHECK(test::refusalOf([&] { gameOf(pieces + "east flag q10", "i12-i6"); }) ==
          "your partner's piece stands there");
}

TEST_CASE("junqi: a flag is shown when its marshal dies, and everything at the end") {
    Position game = gameOf(table + "south bomb n10 east major l7");
    CHECK(rankSeen(game, Seat::South, "q10") == std::nullopt);
    playAll(game, "pass n9-n10");
    CHECK(game.view(Seat::North).log.back().flagsShown == std::vector{parseStation("q10")});
    CHECK(rankSeen(game, Seat::North, "q10") == Rank::Flag);
    CHECK(rankSeen(game, Seat::North, "l7") == std::nullopt);
    CHECK(rankSeen(game, Seat::North, "a8") == std::nullopt);
    CHECK(game.view(Seat::South).losses(Seat::South) == std::vector{Rank::Bomb});
    CHECK(game.view(Seat::South).losses(Seat::East).empty());
    game.play("draw");
    CHECK(rankSeen(game, Seat::North, "l7") == Rank::Major);
    CHECK(rankSeen(gameOf("south flag h17 marshal i14 east flag q10 major n9"), Seat::South, "q10") ==
          Rank::Flag);
}

TEST_CASE("junqi: a seat sees its own army, its partner's too, or all") {
    Setup setup = test::junqiSetup(Mode::Four, table);
    for (const See see : {See::Own, See::Partner, See::All}) {
        setup.see = see;
        Position game(setup);
        CHECK(rankSeen(game, Seat::South, "i14") == Rank::Marshal);
        game.play("resign:south");
        CHECK(rankSeen(game, Seat::South, "i4").has_value() == (see != See::Own));
        CHECK(rankSeen(game, Seat::South, "n9").has_value() == (see == See::All));
        CHECK(game.view(Viewer::spectator()).at(parseStation("i4"))->rank.has_value() == (see == See::All));
    }
}

TEST_CASE("junqi: the referee's refusal does not say what a piece is, but its owner's view does") {
    const std::string pieces = table + "south mine g16 engineer k16 major i12 west major k14 j16";
    const auto refusal = [&](const std::string& move) {
        return test::refusalOf([&] { gameOf(pieces, move); });
    };
    CHECK(refusal("g16-g15") == "mines and flags never move");
    CHECK(refusal("h17-h16") == "a piece in a headquarters never moves");
    CHECK(refusal("k16-k12") == "the railway is blocked at k14");
    CHECK(refusal("k16-i9") == "every railway route there is blocked");
    CHECK(refusal("i12-g9") == "only an engineer can turn on the railway");
    CHECK(refusal("g16-i9") == "only an engineer can turn on the railway");
    CHECK(gameOf(pieces).view(Seat::South).refusal(parseAction("g16-i9").move).english() ==
          "mines never move");
}

TEST_CASE("junqi: in a puzzle only flags put seats out, and nothing draws") {
    Position puzzle =
        gameOf("south general p9 bomb b9 east flag q10 major p10 west flag a9", "p9-p10", Mode::Puzzle);
    for (int i = 0; i < 50; ++i) {
        playAll(puzzle, "p10-p9 p9-p10");
    }
    CHECK(standingOf(puzzle).isPlaying(Seat::East));
    puzzle.play("p10-q10");
    CHECK(puzzle.status() == "playing");
    Position wasted = puzzle;
    playAll(wasted, "b9-b8 b8-a8");
    CHECK(wasted.status() == "stuck");
    puzzle.play("b9-a9");
    CHECK(puzzle.status() == "won");
}

} // namespace
} // namespace lianqi::junqi
