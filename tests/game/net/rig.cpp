#include "tests/game/net/rig.hpp"

#include <sstream>

#include "game/game.hpp"

namespace lianqi::net::test {

Level levelOf(std::string_view json) {
    return readLevel(json, rulebook());
}

TablePlan planFor(const Level& level, int guests) {
    return {.terms = {.level = level,
                      .seats = contestOf(level.setup->rules().name).seatCount(level, guests),
                      .clock = 0s,
                      .bots = {Skill::Easy, 0ms},
                      .paced = false},
            .invitation = {anyLoopbackPort, roomCode},
            .guests = guests};
}

TablePlan planFor(std::string_view json, int guests) {
    return planFor(levelOf(json), guests);
}

void Wire::write(std::string_view bytes) {
    stepUntil([&] { bytes.remove_prefix(socket_.send(bytes).value_or(bytes.size())); },
              [&] { return bytes.empty(); });
}

const std::string& Wire::bytes() {
    std::array<char, 4096> buffer{};
    std::optional<std::size_t> count;
    while ((count = socket_.receive(buffer)) > 0U) {
        bytes_.append(buffer.data(), *count);
    }
    closed_ = !count;
    return bytes_;
}

std::vector<Json> Wire::messages(std::string_view type) {
    std::vector<Json> found;
    std::istringstream stream(bytes());
    for (std::string line; std::getline(stream, line) && !stream.eof();) {
        if (line.starts_with(R"({"type":")" + std::string(type) + '"')) {
            found.push_back(Json::parse(line));
        }
    }
    return found;
}

bool Wire::closed() {
    bytes();
    return closed_;
}

Json hello(std::string_view code) {
    return {{"type", "hello"}, {"protocol", protocolVersion}, {"code", code}, {"name", "Wire"}};
}

void stepUntil(const std::function<void()>& step, const std::function<bool()>& done) {
    const Time deadline = steadyNow() + 60s;
    for (step(); !done(); step()) {
        if (steadyNow() > deadline) {
            throw std::logic_error("what the test waits for does not happen");
        }
        std::this_thread::sleep_for(20us);
    }
}

void Rig::open(TablePlan plan) {
    host.emplace(
        std::move(plan), autosave(),
        [](const Message& trouble) { throw std::logic_error(trouble.english()); }, now);
    invitation = host->invitation();
}

Player& Rig::join(const std::string& name, const std::string& code, const std::string& token) {
    Player& player = players_.emplace_back(Invitation{invitation.endpoint, code}, Caller{name, token},
                                           scratch.path() / name);
    until([&] { return player.guest.connected() || !player.guest.ending().empty(); });
    settle();
    return player;
}

void Rig::kill(const Player& player) {
    players_.remove_if([&](const Player& each) { return &each == &player; });
    settle();
}

Wire Rig::dial() {
    Wire wire{platform::Socket(invitation.endpoint)};
    settle();
    return wire;
}

Wire Rig::seatedWire() {
    Wire wire = dial();
    wire.send(hello());
    until([&] { return !wire.messages("welcome").empty(); });
    return wire;
}

std::string Rig::farewellTo(Wire& wire) {
    until([&] { return !wire.messages("bye").empty(); });
    return wire.messages("bye").front()["why"];
}

void Rig::step() {
    if (host) {
        host->step(now);
    }
    for (Player& player : players_) {
        player.step(now);
    }
}

void Rig::until(const std::function<bool()>& done) {
    stepUntil([this] { step(); }, done);
}

void Rig::settle() {
    // On loopback, bytes have arrived when `send` returns, and no exchange has more legs than this.
    until([steps = 0]() mutable { return ++steps == 5; });
}

void Rig::pass(Time time) {
    settle();
    for (const Time end = now + time; now < end;) {
        now = std::min<Time>(now + 1s, end);
        settle();
    }
}

} // namespace lianqi::net::test
