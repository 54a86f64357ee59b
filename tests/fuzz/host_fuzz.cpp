// What a guest might send a host, over loopback.

#include "tests/fuzz/fuzz.hpp"
#include "tests/game/net/rig.hpp"

void lianqi::test::fuzz(std::string_view bytes) {
    using namespace net::test;
    constexpr std::string_view race = R"({"game": "link", "board": ["ABBA", "CDDC"]})";
    net::TablePlan plan = planFor(bytes.size() % 2 == 0 ? shortDuel : race, 1);
    plan.awaitsReady = true;
    Rig rig(plan);
    Wire wire = rig.seatedWire();
    wire.write(bytes);
    rig.settle();
}
