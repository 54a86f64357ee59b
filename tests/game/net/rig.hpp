#pragma once

#include <nlohmann/json.hpp>

#include "game/net/guest.hpp"
#include "game/net/host.hpp"
#include "tests/support/files.hpp"

// Everything here stays on the loopback address, on ports that the tests have opened themselves.
namespace lianqi::net::test {

using lianqi::test::ScratchFolder;

inline const Endpoint anyLoopbackPort{std::string(platform::loopbackAddress), 0};
inline const std::string roomCode = "123456";
inline constexpr std::string_view fourArmies =
    R"({"game": "junqi", "pieces": {"south": "random", "east": "random", "north": "random", "west": "random"}})";
/// South's marshal can take the flag on h1 at once; north has a general to step about with.
inline constexpr std::string_view shortDuel = R"({"game": "junqi", "mode": "duel", "pieces": {
    "south": {"h17": "flag", "h2": "marshal", "g12": "captain", "g17": "mine"},
    "north": {"h1": "flag", "k6": "general", "i6": "marshal", "k1": "mine"}}})";

Level levelOf(std::string_view json);

/// A table with no owner and no move clock, whose bots answer at once.
TablePlan planFor(const Level& level, int guests);
TablePlan planFor(std::string_view json, int guests);

/// One end of a connection, for a test that writes and reads the bytes itself.
class Wire {
public:
    explicit Wire(platform::Socket socket) : socket_(std::move(socket)) {}

    void write(std::string_view bytes);
    void send(const Json& message) { write(lineOf(message)); }
    /// Reads what has come, and gives all that ever has.
    const std::string& bytes();
    std::vector<Json> messages(std::string_view type);
    bool closed();

private:
    platform::Socket socket_;
    std::string bytes_;
    bool closed_ = false;
};

Json hello(std::string_view code = roomCode);

struct Player {
    Player(const Invitation& invitation, Caller caller, const Path& home)
        : uplink(invitation, std::move(caller), {.user = home}, [] {}), guest(uplink) {}

    void step(Time now) {
        uplink.step(now);
        guest.update(now);
    }
    template <class Own>
    const Own& game() const {
        return dynamic_cast<const Own&>(*guest.game());
    }

    Uplink uplink;
    Guest guest;
};

/// Takes steps until `done`. Throws std::logic_error if that is not going to happen.
void stepUntil(const std::function<void()>& step, const std::function<bool()>& done);

/// A guest, and a host whose every byte the test writes.
struct Puppet {
    Puppet() {
        std::optional<platform::Socket> socket;
        stepUntil([&] { step(), socket = listener.accept(); }, [&] { return socket.has_value(); });
        host.emplace(std::move(*socket));
    }

    void step() { player.step(now); }
    std::string ending() {
        stepUntil([&] { step(); }, [&] { return !player.guest.ending().empty(); });
        return player.guest.ending().english();
    }

    ScratchFolder scratch;
    platform::Listener listener{anyLoopbackPort};
    Player player{{{anyLoopbackPort.address, listener.port()}, roomCode}, {"Ann"}, scratch.path()};
    std::optional<Wire> host;
    Time now{};
};

/// A host and its guests on one thread, on a clock that moves only when it is told to.
class Rig {
public:
    explicit Rig(TablePlan plan) { open(std::move(plan)); }

    void open(TablePlan plan);
    Path autosave() const { return scratch.path() / "table.json"; }
    const Table& table() const { return host->table(); }
    Presence presenceOf(int chair) const { return table().room().chairs[chair].presence; }
    std::vector<std::string> moves() const { return table().round()->referee().record().moves; }

    /// Waits until the guest is seated or turned away. Guests with one name share a user folder.
    Player& join(const std::string& name, const std::string& code = roomCode, const std::string& token = "");
    /// As if its process had died.
    void kill(const Player& player);
    Wire dial();
    /// Says hello, and waits for the welcome.
    Wire seatedWire();
    /// Waits for the host's "bye", and gives its reason.
    std::string farewellTo(Wire& wire);

    void until(const std::function<bool()>& done);
    /// Lets all that is on its way arrive.
    void settle();
    /// Moves the clock on in steps, so that pings keep their time.
    void pass(Time time);

    ScratchFolder scratch;
    Time now = 1'000'000ms;
    std::optional<Host> host;
    Invitation invitation;

private:
    void step();

    std::list<Player> players_;
};

} // namespace lianqi::net::test
