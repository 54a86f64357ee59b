#include <csignal>

#include <doctest/doctest.h>

#include "tests/game/cli/run_program.hpp"
#include "tests/game/net/rig.hpp"
#include "tests/game/process.hpp"

namespace lianqi::net::test {
namespace {

using doctest::Contains;
using lianqi::test::waitUntil;
using lianqi::test::Words;

/// The real program, with no display and with `home` for its user folder.
class Process : public lianqi::test::Process {
public:
    Process(const Path& home, Words words)
        : lianqi::test::Process(afterProgram(std::move(words)), {"XDG_DATA_HOME=" + home.string()},
                                home / (newToken() + ".txt")) {}

private:
    static Words afterProgram(Words words) {
        words.insert(words.begin(), lianqi::test::programFile());
        return words;
    }
};

struct Party {
    explicit Party(std::string_view level)
        : host(std::in_place, scratch.path(),
               Words{"host", scratch.write("level.json", level), "--guests", "3", "--listen", "127.0.0.1",
                     "--port", "0", "--code", roomCode, "--bot", "easy", "--ms", "0", "--record", record}),
          address(host->printed("lianqi join (\\S+) --code 123456")),
          autosave(host->printed("lianqi host (.+)")) {}

    Process& join(const std::string& name, const std::string& code = roomCode) {
        return guests.emplace_back(scratch.path(), Words{"join", address, "--code", code, "--name", name,
                                                         "--bot", "easy", "--ms", "0"});
    }

    /// Everyone who is left ends well, and the record is a whole legal game.
    Level finish() {
        CHECK(host->exitStatus() == 0);
        for (Process& guest : guests) {
            CHECK(guest.exitStatus() == 0);
        }
        Level game = levelOf(readFile(record));
        CHECK(replay(game).position().status() != "playing");
        CHECK_FALSE(exists(autosave));
        CHECK(newestFirst(scratch.path() / "lianqi/tickets").empty());
        return game;
    }

    ScratchFolder scratch;
    Path record = scratch.path() / "record.json";
    std::optional<Process> host;
    std::string address;
    Path autosave;
    std::list<Process> guests;
};

TEST_CASE("net: a host and three guests, as processes, finish games whose records replay") {
    for (const std::string_view level :
         {fourArmies, std::string_view(R"({"game": "link", "board": ["??????", "??????"]})")}) {
        Party party(level);
        CHECK(party.join("Eve", "000000").exitStatus() == 1);
        party.guests.clear();
        for (const char* name : {"Ann", "Bob", "Cid"}) {
            party.join(name);
        }
        CHECK(party.finish().moves.size() >= 6);
    }
}

TEST_CASE("net: a game survives the killing of a guest's process, and then of the host's") {
    Party party(fourArmies);
    party.join("Ann").printed("Ann is at the table.");
    party.join("Bob").printed("Bob is at the table.");
    // While Bob is stopped, the game cannot get past east's first turn.
    Process& bob = party.guests.back();
    bob.signal(SIGSTOP);
    party.join("Cid").printed("Cid is at the table.");
    waitUntil("the table", [&] {
        return exists(party.autosave) && readFile(party.autosave).find("\"moves\"") != std::string::npos;
    });
    const Level saved = levelOf(readFile(party.autosave));

    party.guests.pop_front();
    party.host->printed("Ann has lost the connection.");
    party.join("Again").printed("Ann is at the table.");

    party.host->kill();
    party.host.emplace(party.scratch.path(),
                       Words{"host", party.autosave, "--ms", "0", "--record", party.record});
    bob.signal(SIGCONT);
    const Level game = party.finish();
    CHECK(game.moves.front() == saved.moves.front());
    CHECK(toJson(game)["pieces"] == toJson(saved)["pieces"]);
}

TEST_CASE("net: host and join refuse what cannot be played, with the cause") {
    const auto host = [](std::string_view level, Words words) {
        words.insert(words.begin(), {"host", "-", "--listen", "127.0.0.1", "--port", "0"});
        const lianqi::test::Outcome outcome = lianqi::test::run(words, std::string(level));
        return std::to_string(outcome.status) + ' ' + outcome.err;
    };
    CHECK(host(shortDuel, {"--guests", "3"}) == "1 lianqi: the game has 2 seats, too few for 3 guests\n");
    CHECK(host(shortDuel, {}).starts_with("2 lianqi: --guests is required"));
    CHECK(host(shortDuel, {"--guests", "1", "--code", "12"})
              .starts_with("2 lianqi: a room code is six digits"));
    CHECK(host(R"({"game": "slide", "board": ["1 2", "x 3"]})", {"--guests", "1"}).c_str() ==
          Contains("cannot be played over"));
    CHECK(host(R"({"game": "link", "board": ["AA"], "moves": ["a1-b1"]})", {"--guests", "1"}).c_str() ==
          Contains("already over"));
    CHECK(
        host(
            R"({"game": "junqi", "mode": "puzzle", "pieces": {"south": {"g16": "engineer"}, "east": {"q10": "flag"}}})",
            {"--guests", "1"})
            .c_str() == Contains("for one player"));
    CHECK(lianqi::test::run({"join", "127.0.0.1:x", "--code", roomCode, "--bot", "easy"}).status == 2);
}

} // namespace
} // namespace lianqi::net::test
