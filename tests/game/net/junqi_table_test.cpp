#include <doctest/doctest.h>

#include "engine/junqi/layout_file.hpp"
#include "engine/junqi/setup.hpp"
#include "game/junqi/net_follower.hpp"
#include "game/junqi/net_referee.hpp"
#include "tests/game/net/rig.hpp"

namespace lianqi::net::test {
namespace {

using doctest::Contains;
using junqi::Seat;
using Moves = std::vector<std::string>;

const junqi::Follower& gameOf(const Player& player) {
    return player.game<junqi::Follower>();
}

/// Gives the host's denial, if any.
std::string play(Rig& rig, Player& player, std::string_view move) {
    player.guest.act(gameOf(player).request(junqi::parseAction(move)));
    rig.settle();
    return player.guest.takeDenial();
}

TEST_CASE("net: illegal, stale and out-of-turn moves are denied and change nothing") {
    Rig rig(planFor(shortDuel, 2));
    Player& south = rig.join("South");
    Player& north = rig.join("North");
    CHECK(play(rig, north, "k6-k7") == "it is not your turn");
    CHECK(play(rig, north, "g12-g11") == "it is not your turn");
    CHECK(play(rig, north, "pass") == "it is not your turn");
    CHECK(play(rig, north, "resign:south").c_str() == Contains("only their own seat"));
    CHECK(play(rig, south, "k6-k7").c_str() == Contains("that piece is north's"));
    CHECK(play(rig, south, "g17-g16").c_str() == Contains("never move"));
    CHECK(play(rig, south, "g12-i9").c_str() == Contains("only an engineer"));
    for (const Json& request :
         {Json{{"move", "g12-g11"}, {"at", 2}}, Json{{"move", "z99-a1"}, {"at", 0}}, Json(7)}) {
        south.guest.act(request);
        rig.settle();
        CHECK_FALSE(south.guest.takeDenial().empty());
    }
    CHECK(rig.moves().empty());
    CHECK(play(rig, south, "g12-g11").empty());
    CHECK(gameOf(north).view().isMyTurn());
}

TEST_CASE("net: the end shows every piece and gives the replay, and a rematch starts afresh") {
    Rig rig(planFor(shortDuel, 2));
    Player& south = rig.join("South");
    Player& north = rig.join("North");
    CHECK_FALSE(gameOf(north).view().at(junqi::parseStation("g12"))->rank);
    play(rig, south, "h2-h1");
    CHECK(gameOf(north).view().at(junqi::parseStation("g12"))->rank == junqi::Rank::Captain);
    CHECK(gameOf(north).result(*north.guest.room()).english() == "The winner is south.");
    CHECK(replay(*gameOf(north).replay()).position().status() == "south");

    south.guest.setReady(true);
    rig.settle();
    CHECK_FALSE(south.guest.playing());
    north.guest.setReady(true);
    rig.settle();
    CHECK(gameOf(south).view().log.empty());
    play(rig, north, "resign:north");
    CHECK(gameOf(south).replay()->moves == Moves{"resign:north"});
}

TEST_CASE("net: a guest plays the army that it arranged, and nobody else is sent it") {
    TablePlan plan = planFor(fourArmies, 2);
    plan.awaitsReady = true;
    Rig rig(plan);
    Player& ann = rig.join("Ann");
    Wire other = rig.seatedWire();
    Random random(3);
    const junqi::Layout army = junqi::randomLayout(random);
    ann.guest.prepare(toJson(junqi::NamedLayout{.layout = army}));
    ann.guest.sit(3);
    ann.guest.setReady(true);
    rig.settle();
    CHECK(other.bytes().find("marshal") == std::string::npos);
    other.send({{"type", "ready"}, {"ready", true}});
    rig.until([&] { return ann.guest.playing(); });
    CHECK(gameOf(ann).seat() == Seat::West);
    CHECK(rig.table().round()->referee().record().as<junqi::Setup>().armyOf(Seat::West) == army);
}

TEST_CASE("net: the move clock passes for a slow player, but waits once for one who has dropped") {
    TablePlan plan = planFor(shortDuel, 2);
    plan.terms.clock = 5s;
    Rig rig(plan);
    const Player& south = rig.join("South");
    const Player& north = rig.join("North");
    CHECK(gameOf(south).deadline() == rig.now + 5s);
    rig.pass(4'999ms);
    CHECK(rig.moves().empty());
    rig.pass(1ms);
    CHECK(rig.moves() == Moves{"pass"});

    rig.kill(north);
    rig.pass(6s);
    const Player& again = rig.join("North");
    CHECK(gameOf(again).view().isMyTurn());
    rig.pass(*gameOf(again).deadline() - rig.now - 1s);
    rig.kill(again);
    rig.pass(1s);
    CHECK(rig.moves() == Moves{"pass", "pass"});
}

TEST_CASE("net: a draw takes everyone's consent, and an offer can be refused or lapse") {
    Rig rig(planFor(shortDuel, 2));
    Player& south = rig.join("South");
    Player& north = rig.join("North");
    const auto answer = [&](bool agree) {
        north.guest.act(junqi::Follower::answerToDraw(agree));
        rig.settle();
    };
    play(rig, south, "draw");
    CHECK(gameOf(north).isAskedForDraw());
    CHECK_FALSE(gameOf(south).isAskedForDraw());
    answer(false);
    CHECK(gameOf(south).agreed().empty());
    CHECK(play(rig, south, "draw").c_str() == Contains("before you offer a draw again"));

    play(rig, south, "g12-g11");
    play(rig, south, "draw");
    rig.pass(junqi::offerTime);
    answer(true);
    CHECK(rig.moves().size() == 1);

    play(rig, north, "k6-k7");
    play(rig, south, "g11-g9");
    play(rig, south, "draw");
    answer(true);
    CHECK(gameOf(north).view().standing.status == junqi::Status::Draw);
}

TEST_CASE("net: a bot answers an offer of a draw") {
    Rig rig(planFor(shortDuel, 1));
    Player& south = rig.join("South");
    const long long before = rig.table().round()->revision();
    play(rig, south, "draw");
    rig.until([&] { return rig.table().round()->revision() == before + 2; });
    rig.settle();
    CHECK(gameOf(south).agreed().empty());
}

TEST_CASE("net: a bot leaves a draw to a partner who is a person") {
    Rig rig(planFor(fourArmies, 2));
    Player& south = rig.join("South");
    Player& east = rig.join("East");
    play(rig, south, "draw");
    CHECK(gameOf(east).agreed() == std::vector{Seat::South, Seat::North, Seat::West});
    play(rig, east, "draw");
    CHECK(rig.moves() == Moves{"draw"});
}

TEST_CASE("net: bots keep a person's pace, and hurry once every person is out") {
    TablePlan plan = planFor(fourArmies, 1);
    plan.terms.paced = true;
    Rig rig(plan);
    Player& south = rig.join("South");
    play(rig, south, "pass");
    rig.pass(700ms);
    CHECK(rig.moves().size() == 1);
    rig.now += 500ms;
    rig.until([&] { return rig.moves().size() == 2; });
    play(rig, south, "resign:south");
    rig.now += 100ms;
    rig.until([&] { return rig.moves().size() == 4; });
}

TEST_CASE("net: a guest that is killed gets its own seat back, and nobody else can have it") {
    Rig rig(planFor(shortDuel, 2));
    Player& south = rig.join("South");
    const Player& north = rig.join("North");
    play(rig, south, "g12-g11");
    const junqi::View view = gameOf(north).view();
    CHECK(rig.join("North").guest.ending().english().c_str() == Contains("full"));
    rig.kill(north);
    CHECK(south.guest.room()->chairs[1].presence == Presence::Away);
    CHECK(rig.join("Eve").guest.ending().english().c_str() == Contains("full"));
    CHECK(rig.join("Eve", roomCode, newToken()).guest.ending().english() ==
          "the host has given your seat away");
    rig.pass(graceTime - 1ms);
    CHECK(rig.moves().size() == 1);

    const Player& again = rig.join("North");
    CHECK(gameOf(again).view() == view);

    rig.kill(again);
    rig.pass(graceTime);
    rig.until([&] { return gameOf(south).view().log.size() == 2; });
    CHECK(south.guest.room()->chairs[1].presence == Presence::StandIn);
    const Player& last = rig.join("North");
    CHECK(gameOf(last).view().log == gameOf(south).view().log);
    CHECK(rig.presenceOf(1) == Presence::Here);
}

TEST_CASE("net: a token takes its seat from a connection that is not known to be dead") {
    Rig rig(planFor(shortDuel, 2));
    Wire old = rig.seatedWire();
    const Player& player = rig.join("Ann", roomCode, old.messages("welcome").front()["token"]);
    CHECK(rig.farewellTo(old) == "replaced");
    CHECK(player.guest.room()->you == 0);
}

TEST_CASE("net: a host that died resumes from its autosave, and its guests come back by themselves") {
    Rig rig(planFor(shortDuel, 2));
    Player& south = rig.join("South");
    Player& north = rig.join("North");
    play(rig, south, "g12-g11");
    const junqi::View view = gameOf(north).view();
    rig.host.reset();
    rig.settle();
    CHECK_FALSE(north.guest.connected());
    using std::filesystem::perms;
    CHECK(status(rig.autosave()).permissions() == (perms::owner_read | perms::owner_write));

    rig.open(*readTableSave(levelOf(readFile(rig.autosave()))));
    CHECK(rig.join("Eve").guest.ending().english().c_str() == Contains("full"));
    rig.pass(callInterval);
    REQUIRE(north.guest.playing());
    CHECK(gameOf(north).view() == view);
    play(rig, north, "k6-k7");
    play(rig, south, "h2-h1");
    CHECK(gameOf(north).replay()->moves == Moves{"g12-g11", "k6-k7", "h2-h1"});
    rig.host.reset();
    CHECK_FALSE(exists(rig.autosave()));
}

TEST_CASE("net: a computer partner takes requests, which survive a rejoin and reach no opponent") {
    using junqi::Request;
    Rig rig(planFor(fourArmies, 3));
    Player& south = rig.join("South");
    Player& east = rig.join("East");
    const Player& north = rig.join("North");
    for (Player* player : {&south, &east}) {
        player->guest.act(junqi::Follower::askOfPartner(Request::Defend));
    }
    rig.settle();
    CHECK(south.guest.takeDenial() == "your partner is not the computer");
    CHECK(gameOf(east).asked() == Request::Defend);
    CHECK(gameOf(south).asked() == Request::None);
    CHECK(gameOf(north).asked() == Request::None);
    CHECK(rig.table().round()->catchUp(3, rig.now).find("defend") != std::string::npos);
    rig.kill(east);
    CHECK(gameOf(rig.join("East")).asked() == Request::Defend);
    CHECK(play(rig, south, "pass").empty());
}

} // namespace
} // namespace lianqi::net::test
