#include <fstream>

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <malloc.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include "game/game.hpp"
#include "game/junqi/net_follower.hpp"
#include "game/net/guest.hpp"
#include "game/net/host.hpp"
#include "tests/support/files.hpp"

namespace lianqi::net {
namespace {

using Clock = std::chrono::steady_clock;

struct Player {
    Player(const Invitation& invitation, const Path& home, const platform::Waiter& waiter)
        : uplink(invitation, {}, {.user = home}, [&waiter] { waiter.wake(); }) {}

    const junqi::Follower& game() const { return dynamic_cast<const junqi::Follower&>(*guest.game()); }

    Uplink uplink;
    Guest guest{uplink};
    std::jthread thread = runInBackground(uplink);
};

TablePlan fourGuests() {
    constexpr std::string_view armies =
        R"({"game": "junqi", "pieces": {"south": "random", "east": "random", "north": "random", "west": "random"}})";
    return {.terms = {.level = readLevel(armies, rulebook()), .seats = maxSeats},
            .invitation = {{std::string(platform::loopbackAddress), 0}, newCode()},
            .guests = maxSeats,
            .awaitsReady = true};
}

/// A host with its autosave, and four guests who play at random, on loopback and on threads as in the window.
class Party {
public:
    Party() {
        while (players_.size() < maxSeats) {
            players_.emplace_back(host_.invitation(), scratch_.path(), waiter_);
        }
        untilAll([](const Player& player) { return player.guest.connected(); });
    }

    void beginGame() {
        for (Player& player : players_) {
            player.guest.setReady(true);
        }
        untilAll([](const Player& player) { return player.guest.playing(); });
    }

    bool over() const { return players_.front().game().over(); }

    /// The milliseconds from a guest's asking for a move until it is in the view of every guest.
    double move() {
        const auto canMove = [](const Player& player) { return player.game().question().has_value(); };
        const auto mover = std::ranges::find_if(players_, canMove);
        const std::size_t count = mover->game().view().log.size();
        const junqi::Move move = random_.pick(mover->game().view().legalMoves());
        const Clock::time_point start = Clock::now();
        mover->guest.act(mover->game().request(junqi::Action::moving(move)));
        untilAll([&](const Player& player) { return player.game().view().log.size() > count; });
        const std::chrono::duration<double, std::milli> taken = Clock::now() - start;
        // The host passes for a seat that cannot move, and that news may still be on its way.
        untilAll([&](const Player& player) {
            return player.game().over() || std::ranges::any_of(players_, canMove);
        });
        return taken.count();
    }

private:
    void untilAll(const std::function<bool(const Player&)>& done) {
        while (true) {
            for (Player& player : players_) {
                player.guest.update(steadyNow());
                if (!player.guest.ending().empty()) {
                    throw Error(player.guest.ending());
                }
            }
            if (std::ranges::all_of(players_, done)) {
                return;
            }
            waiter_.wait({}, callInterval);
        }
    }

    test::ScratchFolder scratch_;
    platform::Waiter waiter_;
    Host host_{fourGuests(), scratch_.path() / "table.json", [](const Message&) {}, steadyNow()};
    std::list<Player> players_;
    std::jthread hosting_ = runInBackground(host_);
    Random random_{1};
};

void moveReachesEveryGuest(benchmark::State& state) {
    Party party;
    party.beginGame();
    std::vector<double> times;
    while (state.KeepRunning()) {
        if (party.over()) {
            party.beginGame();
        }
        times.push_back(party.move());
        state.SetIterationTime(times.back() / 1000);
    }
    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["p99_ms"] = times[times.size() * 99 / 100];
    state.counters["worst_ms"] = times.back();
}
BENCHMARK(moveReachesEveryGuest)->Iterations(3000)->UseManualTime()->Unit(benchmark::kMillisecond);

double residentKilobytes() {
    long pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return static_cast<double>(pages * sysconf(_SC_PAGESIZE)) / 1024;
}

/// The memory of the host and its four guests together, as a game begins.
void hundredGamesInARow(benchmark::State& state) {
    Party party;
    for (int game = 1; state.KeepRunning(); ++game) {
        party.beginGame();
        if (game == 10 || game == 50 || game == 100) {
            state.counters[fmt::format("heap_KiB_{:03}", game)] =
                static_cast<double>(mallinfo2().uordblks) / 1024;
            state.counters[fmt::format("resident_KiB_{:03}", game)] = residentKilobytes();
        }
        while (!party.over()) {
            party.move();
        }
    }
}
BENCHMARK(hundredGamesInARow)->Iterations(100)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace lianqi::net
