#include <doctest/doctest.h>

#include "game/junqi/board/corners.hpp"
#include "game/net/screens/lobby_screen.hpp"
#include "tests/game/harness.hpp"
#include "tests/game/net/rig.hpp"

namespace lianqi::net::test {
namespace {

using lianqi::test::Harness;

/// Two whole programs, which meet on loopback.
struct Friends {
    Friends() {
        for (Harness* program : {&host, &guest}) {
            program->app().profile().set(playerName, program == &host ? "Ann" : "<b>Bob</b>");
            program->app().profile().set(Setting<std::string>{"net-listen"}, anyLoopbackPort.address);
            program->app().profile().set(Setting<std::string>{"net-port"}, "");
            program->click("Play with friends");
        }
    }

    void until(Harness& program, std::string_view text) {
        INFO("waiting for ", std::string(text));
        stepUntil(
            [&] {
                std::this_thread::sleep_for(1ms);
                host.wait(0.05);
                guest.wait(0.05);
            },
            [&] { return program.shows(text); });
    }

    void meet() {
        until(host, "works only on this computer");
        host.key("C");
        guest.desktop.clipboardText = host.desktop.clipboardText;
        guest.click("Paste");
        guest.click("Join");
        until(guest, "Ann");
        until(host, "<b>Bob</b>");
    }

    void start() {
        guest.click("Ready");
        until(host, "Everyone is ready.");
        host.click("Start");
    }

    void startDuel() {
        host.click("Four-country Junqi");
        host.click("Duel");
        host.click("Open a table");
        meet();
        start();
        until(host, "Your turn");
        until(guest, "Move 1");
    }

    Harness host;
    Harness guest;
};

void clickStation(Harness& program, junqi::Seat bottom, std::string_view name) {
    program.app().frame();
    program.clickAt(
        junqi::Corners(program.app().ui().canvas.bounds(), bottom).map.at(junqi::parseStation(name)));
}

TEST_CASE("net: two programs meet, play Junqi, talk, agree to a draw, keep the replay and play again") {
    Friends friends;
    auto& [host, guest] = friends;
    friends.startDuel();
    clickStation(host, junqi::Seat::South, "g12");
    clickStation(host, junqi::Seat::South, "g11");
    friends.until(guest, "Your turn");
    guest.key("T");
    guest.key("2");
    friends.until(host, "<b>Bob</b>: “Nice move!”");

    guest.key("D");
    friends.until(host, "North offers a draw");
    host.key("Y");
    friends.until(guest, "Rematch");
    guest.settle();
    const std::vector<Path> replays = newestFirst(guest.app().places().replays());
    REQUIRE(replays.size() == 1);
    CHECK(levelOf(readFile(replays.front())).moves == std::vector<std::string>{"g12-g11", "draw"});

    guest.click("Rematch");
    friends.until(host, "Rematch");
    host.click("Rematch");
    friends.until(host, "Everyone is ready.");
    host.click("Start");
    friends.until(guest, "Move 1");
}

TEST_CASE("net: a host that leaves in mid-game can resume, and its guest takes its seat again") {
    Friends friends;
    auto& [host, guest] = friends;
    friends.startDuel();
    host.key("P");
    friends.until(guest, "Your turn");
    host.click("Back");
    host.key("Enter");
    friends.until(guest, "The host has closed the table");
    guest.key("Enter");

    host.relaunch();
    host.click("Play with friends");
    host.click("Resume your last table");
    friends.until(host, "anyone who has not come back");
    guest.click("Join");
    friends.until(guest, "Waiting for the game to start.");
    host.click("Resume");
    friends.until(guest, "Your turn");
    CHECK(guest.shows("Move 2"));
}

TEST_CASE("net: the window tells a guest why it is turned away, and a host why it cannot open") {
    Rig rig(planFor(shortDuel, 2));
    const std::jthread hosting = runInBackground(*rig.host);
    Friends friends;
    friends.guest.desktop.clipboardText = Invitation{rig.invitation.endpoint, "000000"}.text();
    friends.guest.click("Paste");
    friends.guest.click("Join");
    friends.until(friends.guest, "That is the wrong room code");

    friends.host.click("port");
    friends.host.type(std::to_string(rig.invitation.endpoint.port));
    friends.host.click("Open a table");
    CHECK(friends.host.shows("is in use"));
}

TEST_CASE("net: a race is played in the window, and ends with the standings") {
    Rig rig(planFor(R"({"game": "link", "board": ["AA"]})", 2));
    const std::jthread hosting = runInBackground(*rig.host);
    Friends friends;
    auto& [ann, bob] = friends;
    for (Harness* program : {&ann, &bob}) {
        program->app().open<LobbyScreen>(rig.invitation);
    }
    friends.until(ann, "1 left");
    const Rect grid = ann.areaOf("grid");
    ann.clickAt(grid.column(0, 2).center());
    ann.clickAt(grid.column(1, 2).center());
    CHECK(ann.shows("0 left"));
    friends.until(bob, "Ann has cleared the board!");
    CHECK(ann.shows("The others are still racing."));
    bob.click("Give up");
    bob.key("Enter");
    friends.until(ann, "Victory!");
    friends.until(bob, "Ann wins");
    CHECK(bob.shows("Gave up"));
}

TEST_CASE("net: an invitation fills both fields, whether it is typed or pasted into the address") {
    Friends friends;
    Harness& guest = friends.guest;
    guest.click("address");
    SUBCASE("typed") {
        for (const char letter : std::string_view("127.0.0.1:4000 #123456")) {
            guest.type({letter});
        }
    }
    SUBCASE("pasted") {
        guest.desktop.clipboardText = "127.0.0.1:4000 #123456";
        guest.key("Ctrl+V");
    }
    SUBCASE("pasted in two parts") {
        for (const char* part : {"127.0.0.1:4000", "123 456", ""}) {
            guest.desktop.clipboardText = part;
            guest.click("Paste");
        }
    }
    CHECK(guest.shows("\n127.0.0.1:4000\n"));
    CHECK(guest.shows("\n123456\n"));
}

TEST_CASE("net: Enter leads to the field that is still empty") {
    Friends friends;
    Harness& guest = friends.guest;
    guest.key("Enter");
    CHECK(guest.app().ui().hasFocus("address"));
    guest.type("127.0.0.1");
    guest.key("Enter");
    CHECK(guest.app().ui().hasFocus("code"));
    CHECK(!guest.app().hasOverlay());
}

} // namespace
} // namespace lianqi::net::test
