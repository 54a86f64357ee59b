#include <doctest/doctest.h>

#include "tests/game/net/rig.hpp"
#include "tests/support/refusal.hpp"

namespace lianqi::net::test {
namespace {

using doctest::Contains;
using lianqi::test::refusalOf;

std::string endingOf(const Player& player) {
    return player.guest.ending().english();
}

TEST_CASE("net: addresses and codes are read as people type them") {
    CHECK(parseEndpoint(" 192.168.1.20 : 4000 ").name() == "192.168.1.20:4000");
    CHECK(parseEndpoint("１０。０。０。１：８０").name() == "10.0.0.1:80");
    CHECK(parseEndpoint("Kitchen-PC").name() == "kitchen-pc:17460");
    for (const char* bad : {"a:", "a:0", "a:65536", "a:-1", "a:80x"}) {
        CHECK(refusalOf([&] { parseEndpoint(bad); }).c_str() == Contains("from 1 to 65535"));
    }
    for (const char* bad : {"", ":80", "http://a:80", "[::1]:80"}) {
        CHECK(refusalOf([&] { parseEndpoint(bad); }).c_str() == Contains("is not an address"));
    }
    CHECK(parseCode("012 ３４5") == "012345");
    for (const char* bad : {"", "12345", "1234567", "12345x"}) {
        CHECK(refusalOf([&] { parseCode(bad); }).c_str() == Contains("six digits"));
    }
    CHECK(parseCode(newCode()).size() == 6);
    CHECK(newToken() != newToken());
}

TEST_CASE("net: a name is plain text of a bounded length") {
    Rig rig(planFor(shortDuel, 2));
    Player& other = rig.join("Ann");
    Wire wire = rig.seatedWire();
    const auto shownFor = [&](const std::string& name) {
        wire.send({{"type", "name"}, {"name", name}});
        rig.settle();
        return other.guest.room()->nameOf(1).english();
    };
    CHECK(shownFor("<b>{}</b> %s") == "<b>{}</b> %s");
    CHECK(shownFor(" a\x1b[2J\nb" + Json::parse(R"("\u202e\u0085\u2066\u061c\ufeff")").get<std::string>()) ==
          "a[2Jb");
    CHECK(shownFor("一二三四五六七八九十一二三四五六七") == "一二三四五六七八九十一二三四五六");
    CHECK(shownFor("\t") == "Player 2");
}

TEST_CASE("net: a wrong code, a full table, another version and a port in use each have their message") {
    Rig rig(planFor(shortDuel, 1));
    CHECK(endingOf(rig.join("Eve", "654321")).c_str() == Contains("wrong room code"));
    CHECK(rig.join("Ann").guest.playing());
    CHECK(endingOf(rig.join("Bob")).c_str() == Contains("the table is full"));

    Wire newer = rig.dial();
    newer.send({{"type", "hello"}, {"protocol", protocolVersion + 1}});
    CHECK(rig.farewellTo(newer) == "version");
    CHECK(newer.messages("bye").front()["protocol"] == protocolVersion);

    CHECK(refusalOf([&] { platform::Listener second(rig.invitation.endpoint); }).c_str() ==
          Contains("is in use"));
}

TEST_CASE("net: a stranger learns nothing, and can ask for nothing") {
    Rig rig(planFor(shortDuel, 2));
    rig.join("Ann");
    Wire stranger = rig.dial();
    stranger.send({{"type", "sit"}, {"seat", 1}});
    CHECK(rig.farewellTo(stranger) == "malformed");
    CHECK(std::ranges::count(stranger.bytes(), '\n') == 1);
    CHECK(rig.presenceOf(1) == Presence::Empty);
}

TEST_CASE("net: wrong codes are slowed to one a second, and a token does not wait for them") {
    Rig rig(planFor(fourArmies, 4));
    rig.kill(rig.join("Ann"));
    std::vector<Wire> guessers;
    for (int guess = 0; guess < 8; ++guess) {
        guessers.push_back(rig.dial());
        guessers.back().send(hello("00000" + std::to_string(guess)));
    }
    Wire friendly = rig.dial();
    friendly.send(hello());
    const auto answered = [&] {
        return std::ranges::count_if(guessers, [](Wire& wire) { return !wire.messages("bye").empty(); });
    };
    rig.settle();
    CHECK(answered() == wrongCodeRate.burst);
    CHECK(rig.join("Ann").guest.connected());
    rig.pass(2s);
    CHECK(answered() == wrongCodeRate.burst + 2);
    CHECK(friendly.messages("welcome").empty());
    rig.pass(4s);
    CHECK(friendly.messages("welcome").size() == 1);
}

TEST_CASE("net: idle connections neither pile up nor bar the door") {
    Rig rig(planFor(shortDuel, 2));
    std::vector<Wire> idle;
    while (idle.size() < 2 * maxStrangers) {
        idle.push_back(rig.dial());
    }
    CHECK(std::ranges::count_if(idle, &Wire::closed) == maxStrangers);
    CHECK(rig.join("Ann").guest.connected());
    idle.back().send({{"type", "ping"}});
    rig.pass(helloPatience);
    CHECK(rig.farewellTo(idle.back()) == "silent");
    rig.pass(partingTime);
    CHECK(std::ranges::all_of(idle, &Wire::closed));
}

TEST_CASE("net: a malformed or oversized message drops its sender and nobody else") {
    const std::string nested = std::string(32, '[') + std::string(32, ']');
    const std::vector<std::pair<std::string, std::string>> cases{
        {"GET / HTTP/1.1\r\n", "malformed"},
        {"\n", "malformed"},
        {"[]\n", "malformed"},
        {"{\"type\": 3}\n", "malformed"},
        {"{\"type\": \"dance\"}\n", "malformed"},
        {"{\"type\": \"name\", \"name\": \"\xff\"}\n", "malformed"},
        {std::string("{\"type\": \"ping\"}\0\n", 18), "malformed"},
        {"{\"type\": \"sit\", \"seat\": 4}\n", "malformed"},
        {"{\"type\": \"say\", \"phrase\": -1}\n", "malformed"},
        {"{\"type\": \"prepare\", \"preparation\": {\"rows\": []}}\n", "malformed"},
        {lineOf(hello()), "malformed"},
        {"{\"type\": \"ping\", \"x\": " + nested + "}\n", "malformed"},
        {std::string(maxMessageBytes + 1, ' '), "oversized"},
    };
    for (const auto& [bytes, why] : cases) {
        INFO(bytes.substr(0, 60));
        Rig rig(planFor(fourArmies, 4));
        const Player& ann = rig.join("Ann");
        Wire wire = rig.seatedWire();
        wire.write(bytes);
        CHECK(rig.farewellTo(wire) == why);
        rig.settle();
        CHECK(ann.guest.connected());
        CHECK(ann.guest.room()->chairs[1].presence == Presence::Away);
    }
}

TEST_CASE("net: a message at the limits of size and nesting is taken") {
    Rig rig(planFor(fourArmies, 4));
    Wire wire = rig.seatedWire();
    std::string message =
        R"({"type": "name", "name": "Big", "x": )" + std::string(31, '[') + std::string(31, ']') + '}';
    message.resize(maxMessageBytes, ' ');
    wire.write(message + '\n');
    rig.until([&] { return rig.table().room().chairs[0].name == "Big"; });
    CHECK(wire.messages("bye").empty());
}

TEST_CASE("net: a guest may talk at the stated rate and no faster") {
    Rig rig(planFor(fourArmies, 4));
    Wire wire = rig.seatedWire();
    const auto ping = [&](long count) {
        for (long i = 0; i < count; ++i) {
            wire.write(bareLine("ping"));
        }
        rig.settle();
    };
    ping(messageRate.burst - 1);
    rig.pass(1s);
    ping(1s / messageRate.interval);
    CHECK(rig.presenceOf(0) == Presence::Here);
    ping(1);
    CHECK(rig.farewellTo(wire) == "flood");
}

TEST_CASE("net: set phrases reach everyone, at a bounded rate") {
    Rig rig(planFor(fourArmies, 4));
    Player& ann = rig.join("Ann");
    Player& bob = rig.join("Bob");
    Wire wire = rig.seatedWire();
    for (int count = 0; count < 10; ++count) {
        bob.guest.say(1);
    }
    rig.settle();
    CHECK(wire.messages("said").size() == phraseRate.burst);
    const std::vector<Guest::Remark> remarks = ann.guest.takeRemarks();
    REQUIRE(remarks.size() == 1);
    CHECK(remarks[0].seat == 1);
    CHECK(remarks[0].phrase.english() == "Nice move!");
}

TEST_CASE("net: a peer that only trickles bytes is dropped as silent, and one that pings is kept") {
    Rig rig(planFor(fourArmies, 4));
    const Player& ann = rig.join("Ann");
    Wire wire = rig.seatedWire();
    for (Time waited{}; waited < patience; waited += 1s) {
        CHECK(rig.presenceOf(1) == Presence::Here);
        wire.write(" ");
        rig.pass(1s);
    }
    CHECK(rig.farewellTo(wire) == "silent");
    rig.pass(graceTime);
    CHECK(rig.presenceOf(1) == Presence::Empty);
    CHECK(ann.guest.connected());
}

TEST_CASE("net: a peer that does not read is dropped, by time or by backlog, and nothing waits for it") {
    platform::Listener listener(anyLoopbackPort);
    const platform::Socket deaf({anyLoopbackPort.address, listener.port()});
    std::optional<platform::Socket> accepted;
    stepUntil([&] { accepted = listener.accept(); }, [&] { return accepted.has_value(); });
    Channel channel(std::move(*accepted), 0ms);
    const std::string megabyte(1 << 20, 'x');
    while (!channel.watch().writing) {
        channel.send(megabyte);
        channel.flush(0ms);
    }
    Time now{};
    Time step{};
    std::size_t more = 0;
    SUBCASE("time") {
        step = patience;
    }
    SUBCASE("backlog") {
        more = megabyte.size();
    }
    try {
        for (int round = 0; round < 30; ++round) {
            channel.send(megabyte.substr(0, more));
            channel.flush(now += step);
        }
        FAIL("it was kept");
    } catch (const Breach& breach) {
        CHECK(breach.parting() == Parting::Slow);
    }
}

TEST_CASE("net: in the lobby guests change seats and get ready, and only the owner starts or removes") {
    TablePlan plan = planFor(fourArmies, 0);
    plan.owner = newToken();
    plan.holders = {{plan.owner, "Host"}};
    plan.terms.paced = true;
    Rig rig(plan);
    Player& ann = rig.join("Ann");
    Player& owner = rig.join("Host", roomCode, plan.owner);
    Player& bob = rig.join("Bob");
    CHECK(owner.guest.room()->mine().owner);
    const auto denial = [&](Player& player) {
        rig.settle();
        return player.guest.takeDenial();
    };
    ann.guest.sit(2);
    CHECK(denial(ann) == "that seat is taken");
    ann.guest.sit(3);
    ann.guest.setReady(true);
    CHECK(denial(ann).empty());
    CHECK(bob.guest.room()->chairs[3] == Chair{Presence::Here, "Ann", true});
    ann.guest.remove(2);
    CHECK(denial(ann).c_str() == Contains("only the host"));
    owner.guest.start();
    CHECK(denial(owner).c_str() == Contains("once everyone is ready"));
    owner.guest.remove(2);
    rig.settle();
    CHECK(endingOf(bob) == "the host has given your seat away");
    ann.guest.start();
    CHECK(denial(ann).c_str() == Contains("only the host"));
    owner.guest.start();
    CHECK(denial(owner).empty());
    CHECK(ann.guest.playing());
    CHECK(endingOf(rig.join("Cid")).c_str() == Contains("its game has begun"));
}

TEST_CASE("net: a denial in the lobby is not carried into the game") {
    Rig rig(planFor(shortDuel, 2));
    Player& ann = rig.join("Ann");
    ann.guest.start();
    rig.settle();
    CHECK(!ann.guest.takeDenial().empty());
    ann.guest.start();
    rig.settle();
    rig.join("Bob");
    REQUIRE(ann.guest.playing());
    CHECK(ann.guest.takeDenial().empty());
}

} // namespace
} // namespace lianqi::net::test
