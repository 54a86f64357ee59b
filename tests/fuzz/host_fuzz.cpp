// What guests might send a host: a message on each line. An empty line passes the word to the other guest,
// and lets time go by. The table is a duel, or a race after a first line of "race".
//
// Sockets and the autosave would take nearly all the time, so the messages go straight to the table.
// `guest_fuzz` covers the channel, which is the same on both sides.

#include "tests/fuzz/fuzz.hpp"
#include "tests/game/net/rig.hpp"

namespace lianqi::net {
namespace {

TablePlan planWithOwner(std::string_view level) {
    TablePlan plan = test::planFor(level, 2);
    plan.terms.clock = 30s;
    plan.owner = newToken();
    plan.holders = {{plan.owner, "Ann"}};
    return plan;
}

/// As a host does, but a guest that has been sent away calls again at once.
void receive(Table& table, std::string& token, std::string_view line, Time now) {
    try {
        const Json message = parseMessage(line);
        const bool greets = message.at("type") == "hello";
        const std::string name = greets ? readHello(Field(message)).name : "Bob";
        if (!table.holdsSeat(token)) {
            token = table.admit(name);
        }
        if (!table.isHere(token)) {
            table.arrive(token, now);
        }
        if (!greets) {
            table.receive(token, Field(message), now);
        }
    } catch (const Error&) {
        table.depart(token, now);
    }
}

} // namespace
} // namespace lianqi::net

void lianqi::test::fuzz(std::string_view bytes) {
    using namespace net;
    static const TablePlan duel = planWithOwner(net::test::shortDuel);
    static const TablePlan race = planWithOwner(R"({"game": "link", "board": ["ABBA", "CDDC"]})");
    const TablePlan& plan = bytes.starts_with("race\n") ? race : duel;
    Time now{};
    Table table(
        plan, [] {}, now);
    std::array<std::string, 2> tokens{plan.owner};
    while (!bytes.empty()) {
        const std::string_view line = bytes.substr(0, bytes.find('\n'));
        bytes.remove_prefix(std::min(line.size() + 1, bytes.size()));
        if (line.empty()) {
            std::swap(tokens[0], tokens[1]);
            now += 3s;
        } else {
            receive(table, tokens[0], line, now);
        }
        table.tick(now);
    }
}
