#include <doctest/doctest.h>

#include "game/link/net_racer.hpp"
#include "tests/game/net/rig.hpp"

namespace lianqi::net::test {
namespace {

using doctest::Contains;

constexpr std::string_view threePairs = R"({"game": "link", "board": ["AABBCC"]})";

const link::Follower& raceOf(const Player& player) {
    return player.game<link::Follower>();
}

/// Gives the host's denial, if any.
std::string play(Rig& rig, Player& player, std::string_view move) {
    player.guest.act(link::Follower::request(move, raceOf(player).level().moves.size()));
    rig.settle();
    return player.guest.takeDenial();
}

TEST_CASE(
    "net: racers get one deal, start together, see each other's progress, and the first to clear wins") {
    TablePlan plan = planFor(threePairs, 3);
    plan.terms.paced = true;
    Rig rig(plan);
    Player& ann = rig.join("Ann");
    Player& bob = rig.join("Bob");
    Player& cid = rig.join("Cid");
    CHECK(play(rig, ann, "a1-b1") == "the race has not started");
    rig.pass(link::countdownTime);
    CHECK(play(rig, ann, "a1-b1").empty());
    CHECK_FALSE(play(rig, ann, "a1-b1").empty());
    CHECK_FALSE(play(rig, ann, "c1-e1").empty());
    CHECK(play(rig, ann, "shuffle:CCBB").c_str() == Contains("only for a board with no match"));
    CHECK(raceOf(bob).lanes() == std::vector<link::Lane>{{4}, {6}, {6}});

    rig.pass(2s);
    for (const char* move : {"e1-f1", "c1-d1", "a1-b1"}) {
        CHECK(play(rig, bob, move).empty());
    }
    cid.guest.act(link::Follower::givingUp());
    rig.pass(link::runOutTime - 1ms);
    CHECK(play(rig, cid, "a1-b1") == "your race is over");
    CHECK(ann.guest.playing());
    rig.pass(1ms);
    CHECK(raceOf(ann).over());
    CHECK(raceOf(ann).lanes()[1].time == 2s);
    CHECK(link::ranking(raceOf(ann).lanes()) == std::vector{1, 0, 2});
    CHECK(replay(rig.table().round()->referee().record()).position().status() == "won");
}

TEST_CASE("net: a racer with no match left may shuffle, but only so as to open one") {
    Rig rig(planFor(R"({"game": "link", "board": ["AB", "BA"], "shuffles": 0})", 2));
    Player& ann = rig.join("Ann");
    rig.join("Bob");
    CHECK(play(rig, ann, "shuffle:BAAB").c_str() == Contains("must open one"));
    CHECK(play(rig, ann, "shuffle:AAAA").c_str() == Contains("but the board has"));
    CHECK(play(rig, ann, "shuffle:AABB").empty());
    CHECK(play(rig, ann, "a1-b1").empty());
}

TEST_CASE("net: a bot fills a race, and accepted moves do not count against a guest's rate") {
    const std::string row = '"' + std::string(20, '?') + '"';
    std::string rows = row;
    for (int count = 1; count < 12; ++count) {
        rows += ',' + row;
    }
    Rig rig(planFor(R"({"game": "link", "gravity": "down", "board": [)" + rows + "]}", 1));
    Player& ann = rig.join("Ann");
    Bot bot({}, Pace::Instant, [] {});
    rig.until([&] {
        if (const std::optional<Json> request = bot.step(raceOf(ann), rig.now)) {
            ann.guest.act(*request);
        }
        return raceOf(ann).over();
    });
    CHECK(raceOf(ann).level().moves.size() > messageRate.burst);
    CHECK(raceOf(ann).lanes()[0].time.has_value());
    CHECK(raceOf(ann).lanes()[1].tilesLeft < 240);
}

TEST_CASE("net: a racer's moves take effect at once, and those made while the line is down are not lost") {
    Rig rig(planFor(threePairs, 2));
    Player& ann = rig.join("Ann");
    const Player& bob = rig.join("Bob");
    link::Racer racer(ann.guest);
    racer.play("a1-b1");
    CHECK(racer.position().board().tileCount() == 4);
    CHECK(raceOf(bob).lanes()[0].tilesLeft == 6);

    rig.settle();
    rig.host.reset();
    racer.play("c1-d1");
    rig.settle();
    racer.play("e1-f1");
    rig.open(*readTableSave(levelOf(readFile(rig.autosave()))));
    rig.pass(callInterval);
    CHECK_FALSE(racer.reconcile());
    rig.settle();
    CHECK(raceOf(bob).lanes()[0].time.has_value());
}

TEST_CASE("net: a racer's board gives way to the moves that the host has for its seat") {
    Rig rig(planFor(threePairs, 2));
    Player& ann = rig.join("Ann");
    rig.join("Bob");
    link::Racer racer(ann.guest);
    ann.guest.act(link::Follower::request("e1-f1", 0));
    racer.play("a1-b1");
    rig.settle();
    CHECK(racer.reconcile());
    CHECK(racer.position().board().rows().front() == "AABB..");
}

TEST_CASE("net: a race does not wait for bots once the people have finished") {
    TablePlan plan = planFor(threePairs, 1);
    plan.terms.paced = true;
    Rig rig(plan);
    Player& ann = rig.join("Ann");
    rig.pass(link::countdownTime);
    for (const char* move : {"a1-b1", "c1-d1", "e1-f1"}) {
        CHECK_FALSE(raceOf(ann).over());
        play(rig, ann, move);
    }
    CHECK(raceOf(ann).over());
    CHECK(raceOf(ann).lanes()[1].tilesLeft == 6);
}

TEST_CASE("net: a race resumes with every racer's moves and its clock") {
    Rig rig(planFor(threePairs, 2));
    Player& ann = rig.join("Ann");
    Player& bob = rig.join("Bob");
    play(rig, ann, "a1-b1");
    rig.pass(7s);
    play(rig, bob, "c1-d1");
    rig.host.reset();
    rig.pass(5s);
    rig.open(*readTableSave(levelOf(readFile(rig.autosave()))));
    rig.pass(callInterval);
    REQUIRE(bob.guest.playing());
    CHECK(raceOf(ann).level().moves == std::vector<std::string>{"a1-b1"});
    CHECK(raceOf(bob).times() == std::vector<Time>{7s});
    CHECK(raceOf(bob).clock(rig.now) == 7s);
}

} // namespace
} // namespace lianqi::net::test
