#include <doctest/doctest.h>

#include "engine/junqi/bot/bot.hpp"
#include "engine/junqi/bot/match.hpp"
#include "tests/support/junqi_samples.hpp"

// Positions that any club player gets right. South is the bot.

namespace lianqi::junqi {
namespace {

/// Every seat has a flag and a decoy with a mine before each, and some officers far from the action.
constexpr std::string_view backdrop =
    "south flag h17 lieutenant j17 mine h16 j16 captain j13 "
    "east flag q10 lieutenant q8 mine p10 p8 captain o8 "
    "north flag h1 lieutenant j1 mine h2 j2 captain j3 brigadier i4 major-general j5 "
    "west flag a8 lieutenant a10 mine b8 b10 captain c10 general a9 major-general c9 brigadier d9 colonel a11 ";

struct Problem {
    std::string name;
    See see;
    std::string pieces;
    /// Played first, to show the bot something.
    std::string moves;
    /// The right moves, or after a "!" the wrong ones. A move may be given by its start or its end alone.
    std::string answer;
    std::string reason;
};

const std::vector<Problem> problems{
    {"takes the flag", See::Own, "south major q9", "", "q9-q10", "Takes the flag"},
    {"takes the flag before a marshal", See::All, "south major q9 bomb k12 east marshal l11", "", "q9-q10"},
    {"kills a piece beside its flag", See::Own, "south general i16 major k12 east colonel i17", "", "i16-i17",
     "Attacks a piece that threatens your flag"},
    {"spends a bomb to save its flag", See::All, "south bomb g16 general k12 east captain g17 brigadier l11",
     "", "g16-g17"},
    {"hurries home to meet a raider", See::All, "south general g7 west colonel g15 engineer c8", "",
     "g7-g15"},
    {"blocks the way to its flag", See::All,
     "south bomb i15 major g9 west marshal k16 colonel k17 south mine i17", "", "!g9-"},
    {"saves its partner's flag", See::All,
     "south general g12 east colonel g2 south major k12 east lieutenant l11", "", "g12-g2",
     "Attacks a piece that threatens your partner's flag"},
    {"takes a free piece", See::All, "south general k12 east major-general l11", "", "k12-l11",
     "Wins this fight 100% of the time"},
    {"leaves a piece that a bomb guards", See::All, "south marshal k12 east captain l11 bomb m11", "",
     "!k12-l11"},
    {"runs from a bigger piece", See::All, "south general k12 east marshal l11", "", "k12-",
     "Moves out of danger"},
    {"runs from a piece that has shown its strength", See::Own,
     "south brigadier k12 major-general k11 east general l11", "k11-l11 o8-o9 j3-i3 c10-c11", "k12-"},
    {"keeps a bomb from a small piece", See::All, "south bomb j15 east captain k15 marshal m8", "",
     "!j15-k15"},
    {"bombs a marshal", See::All, "south bomb k14 east marshal l11", "", "k14-l11",
     "Bombs what is probably a big piece"},
    {"bombs the piece that beat its general", See::Own,
     "south general k12 bomb k13 east marshal l11 major m10", "k12-l11 o8-o9 j3-i3 c10-c11", "k13-l11"},
    {"keeps a bomb from an unknown piece", See::Own, "south bomb j15 east major k15 marshal m8 general m10",
     "", "!j15-k15"},
    {"tries the back row with a small piece, not the marshal", See::Own, "south marshal o10 lieutenant p9",
     "", "!o10-p10"},
    {"digs the mine before a flag", See::All, "south engineer g13 general o10", "", "g13-",
     "Digs for a mine: 100%"},
    {"keeps an engineer from an unknown piece", See::Own, "south engineer h13 east major g13 marshal m8", "",
     "!h13-g13"},
    {"stays out of an empty headquarters", See::All, "south general q7", "", "!-q8"},
};

Position positionOf(const Problem& problem) {
    Setup setup = test::junqiSetup(Mode::Four, std::string(backdrop) + problem.pieces);
    setup.see = problem.see;
    Position game(setup);
    test::playAll(game, problem.moves);
    return game;
}

TEST_CASE("junqi bot: it plays like a club player") {
    for (const Problem& problem : problems) {
        for (const BotLevel level : {BotLevel::Normal, BotLevel::Hard}) {
            for (Seed seed = 1; seed <= 3; ++seed) {
                const Choice choice = choose(positionOf(problem).view(Seat::South),
                                             {.level = level, .seed = seed}, Budget::ofNodes(5000));
                const std::string move = actionName(choice.action);
                const bool wrong = problem.answer.starts_with('!');
                INFO(problem.name, ": ", botLevelNames[level], " played ", move, ": ",
                     choice.reason.english());
                CHECK((move.find(problem.answer.substr(wrong ? 1 : 0)) == std::string::npos) == wrong);
                CHECK((problem.reason.empty() || choice.reason.english() == problem.reason));
            }
        }
    }
}

TEST_CASE("junqi bot: it takes camps in the opening") {
    Random random(1);
    int taken = 0;
    for (Seed seed = 0; seed < 4; ++seed) {
        Position game(test::randomOpening(random));
        for (int turn = 0; turn < 40; ++turn) {
            game.play(
                choose(game.view(game.state().standing().turn), {.seed = seed}, Budget::ofNodes(300)).action);
        }
        taken += (game.state().occupancy().all() & camps).size();
    }
    CHECK(taken >= 4 * camps.size() / 2);
}

TEST_CASE("junqi bot: it finishes a won game against a stubborn defence") {
    const Player hard = [](const View& view, Seed seed) {
        return choose(view, {.seed = seed}, Budget::ofNodes(1000)).action;
    };
    for (const std::string pieces : {"south general i14 engineer g16 north mine g1 h2 i1 captain h3",
                                     "south marshal i14 bomb g16 north mine g1 h2 i1 lieutenant i4",
                                     "south general i14 colonel g12 north major h3 mine h2"}) {
        for (const See see : {See::Own, See::All}) {
            Setup setup = test::junqiSetup(
                Mode::Duel, "south flag h17 mine g17 h16 i17 lieutenant j15 north flag h1 " + pieces);
            setup.see = see;
            INFO(pieces, ", seeing ", seeNames[see]);
            CHECK(playGame(setup, Seat::South, hard, hard, 1) == 1);
        }
    }
}

} // namespace
} // namespace lianqi::junqi
