// What a host might send a guest, over loopback.

#include "tests/fuzz/fuzz.hpp"
#include "tests/game/net/rig.hpp"

void lianqi::test::fuzz(std::string_view bytes) {
    net::test::Puppet puppet;
    puppet.host->write(bytes);
    for (int step = 0; step < 4; ++step) {
        puppet.step();
    }
}
