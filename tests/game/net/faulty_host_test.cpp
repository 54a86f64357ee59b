#include <doctest/doctest.h>

#include "engine/junqi/odds/odds.hpp"
#include "engine/junqi/setup.hpp"
#include "game/junqi/net_follower.hpp"
#include "game/junqi/net_referee.hpp"
#include "tests/game/net/rig.hpp"

namespace lianqi::net::test {
namespace {

using doctest::Contains;

const std::string wholeVisit = lineOf(hello()) + lineOf({{"type", "name"}, {"name", "小明"}}) +
                               lineOf({{"type", "ready"}, {"ready", true}});
const std::string winningMove = lineOf({{"type", "act"}, {"request", {{"move", "h2-h1"}, {"at", 0}}}});

/// What a real host sends south for a whole short game.
std::string transcript() {
    Rig rig(planFor(shortDuel, 1));
    Wire wire = rig.seatedWire();
    wire.write(winningMove);
    rig.until([&] { return wire.messages("status").size() == 2; });
    return wire.bytes();
}

TEST_CASE("net: a host takes messages that are split at every byte") {
    TablePlan plan = planFor(shortDuel, 1);
    plan.awaitsReady = true;
    Rig rig(plan);
    Wire wire = rig.dial();
    for (const char byte : wholeVisit + winningMove) {
        wire.write({&byte, 1});
        rig.host->step(rig.now);
    }
    rig.settle();
    CHECK(rig.table().room().chairs[0].name == "小明");
    CHECK(rig.moves() == std::vector<std::string>{"h2-h1"});
}

TEST_CASE("net: a guest takes messages that are split at every byte") {
    Puppet puppet;
    for (const char byte : transcript()) {
        puppet.host->write({&byte, 1});
        puppet.step();
    }
    REQUIRE(puppet.player.guest.game());
    CHECK(puppet.player.game<junqi::Follower>().replay()->moves == std::vector<std::string>{"h2-h1"});
}

TEST_CASE("net: a guest leaves a faulty host, and says why") {
    const std::string good = transcript();
    const auto with = [&](std::string_view from, std::string_view to) {
        return std::string(good).replace(good.find(from), from.size(), to);
    };
    const std::string welcome = good.substr(0, good.find('\n') + 1);
    const std::vector<std::pair<std::string, std::string>> cases{
        {"SSH-2.0-OpenSSH\r\n", "is not a Lianqi table"},
        {std::string(maxMessageBytes + 1, 'x'), "longer than 16384 bytes"},
        {std::string(33, '[') + '\n', "nested more than 32"},
        {lineOf({{"type", "bye"}, {"why", "version"}, {"protocol", 99}}), "version 99 of the protocol"},
        {lineOf({{"type", "welcome"}, {"token", "../../x"}}), "not a token"},
        {good.substr(welcome.size()), "unexpected message \"room\""},
        {welcome + bareLine("news"), "unexpected message \"news\""},
        {with(R"("you":0)", R"("you":2)"), "from 0 to 1"},
        {with(R"("game":"junqi")", R"("game":"slide")"), "cannot be played over the network"},
        {with(R"("g12":"captain")", R"("g12":"unknown")"), "breaks the rules"},
        {with(R"("g12":"captain")", R"("g12":"marshal")"), "breaks the rules"},
        {with("h2-h1", "i9-i7"), "breaks the rules"},
        {with(R"("outcome":"won")", R"("outcome":"no-fight")"), "breaks the rules"},
        {with(R"("status":"south")", R"("status":"north")"), "breaks the rules"},
    };
    for (const auto& [bytes, why] : cases) {
        Puppet puppet;
        puppet.host->write(bytes);
        CHECK(puppet.ending().c_str() == Contains(why.c_str()));
    }
}

TEST_CASE("net: a guest gives up on a host that never answers, or falls silent and stays so") {
    Puppet puppet;
    std::string why = "no table answers";
    SUBCASE("never") {}
    SUBCASE("silent") {
        const std::string good = transcript();
        puppet.host->write(good.substr(0, good.find(R"({"type":"news")")));
        stepUntil([&] { puppet.step(); }, [&] { return puppet.player.guest.playing(); });
        why = "the connection to the host is lost";
    }
    for (; puppet.now < 2 * patience + recallTime + 2s; puppet.now += 1s) {
        puppet.step();
    }
    CHECK(puppet.player.guest.ending().english().c_str() == Contains(why.c_str()));
}

TEST_CASE("net: a guest reads only so far ahead of its screen") {
    Puppet puppet;
    const std::string good = transcript();
    std::string flood = good.substr(0, good.find('\n') + 1);
    for (std::size_t count = 0; count < 2 * maxUnreadMessages; ++count) {
        flood += bareLine("x");
    }
    puppet.host->write(flood);
    for (int step = 0; step < 10; ++step) {
        puppet.player.uplink.step(0ms);
    }
    CHECK(puppet.player.uplink.collect().size() == maxUnreadMessages);
}

/// Replaces one value somewhere in `news` with one from `words`, or takes it out.
void garble(Json& news, const std::vector<Json>& words, Random& random) {
    Json* parent = &news;
    auto place = news.begin();
    while (true) {
        place = std::next(parent->begin(), random.below(static_cast<int>(parent->size())));
        if (!place->is_structured() || place->empty()) {
            break;
        }
        parent = &*place;
    }
    if (random.below(8) == 0) {
        parent->erase(place);
    } else {
        *place = random.pick(words);
    }
}

TEST_CASE("net: whatever a host says of a game, a guest refuses it or can go on thinking") {
    std::vector<Json> story;
    Random random(2);
    const Level level = dealt(levelOf(fourArmies), 2);
    const auto tell = [&](int chair, const Json& news) { chair == 0 ? story.push_back(news) : void(); };
    junqi::Referee referee(level, 0s, tell, 0ms);
    junqi::Position truth(level.as<junqi::Setup>());
    for (int count = 0; count < 80; ++count) {
        const int chair = static_cast<int>(truth.state().standing().turn);
        const Json request{{"move", truth.play(junqi::moveName(random.pick(truth.state().legalMoves())))},
                           {"at", count}};
        referee.act(chair, Field(request), 0ms);
    }
    const std::vector<Json> words =
        Json::parse(R"(["won", "lost", "both-died", "south", "east", "north", "west", "flag",
        "mine", "bomb", "marshal", "unknown", "playing", "resigned", "flag-taken", "absent", "draw", "pass", "duel", "all",
        "resign:east", "h17-h16", "k12-k11", 0, 4, 70, -1, true, false, []])");
    int refused = 0;
    int accepted = 0;
    for (int trial = 0; trial < 600; ++trial) {
        const int lieAt = trial % 4 == 0 ? 0 : random.below(static_cast<int>(story.size()));
        Json lie = story[lieAt];
        garble(lie, words, random);
        std::optional<junqi::Follower> follower;
        try {
            follower.emplace(Field(lieAt == 0 ? lie : story[0]), 4);
            for (int count = 1; count < std::ssize(story); ++count) {
                follower->follow(Field(count == lieAt ? lie : story[count]));
            }
            ++accepted;
        } catch (const Error&) {
            ++refused;
        }
        if (follower) {
            const junqi::Odds odds =
                junqi::beliefsOf(follower->view()).odds[follower->view().occupancy.all().first()];
            CHECK(std::ranges::all_of(odds, [](double part) { return part >= 0 && part <= 1.000001; }));
        }
        if (follower && follower->question()) {
            CHECK(follower->think({Skill::Hard, 0ms}, 1)({}).contains("move"));
        }
    }
    CHECK(refused > 300);
    CHECK(accepted > 5);
}

} // namespace
} // namespace lianqi::net::test
