#include "game/junqi/net_contest.hpp"

#include <nlohmann/json.hpp>

#include "engine/junqi/layout_file.hpp"
#include "engine/junqi/setup.hpp"
#include "engine/level/json_text.hpp"
#include "game/junqi/net_follower.hpp"
#include "game/junqi/net_referee.hpp"
#include "game/net/protocol.hpp"

namespace lianqi::junqi {
namespace {

class Contest final : public net::Contest {
public:
    int seatCount(const Level& level, int /*players*/) const override {
        if (level.as<Setup>().mode == Mode::Puzzle) {
            throw Error("a puzzle is for one player"_msg);
        }
        return static_cast<int>(level.as<Setup>().seats().size());
    }

    Json describe(const net::Terms& terms) const override {
        const auto& setup = terms.level.as<Setup>();
        Json seats = Json::array();
        for (const Seat seat : setup.seats()) {
            seats.push_back({{"seat", seatNames[seat]}, {"arranges", setup.random[seat]}});
        }
        return {{"mode", modeNames[setup.mode]},
                {"see", seeNames[setup.see]},
                {"clock", terms.clock.count()},
                {"seats", seats}};
    }

    void checkDescription(const Field& about, int seats) const override {
        if (std::ssize(readBill(about).seats) != seats) {
            throw Error("the table has changed its game"_msg);
        }
    }

    void checkPreparation(const Field& preparation) const override { readArmy(preparation.json()); }

    std::unique_ptr<net::Referee> referee(const net::Terms& terms,
                                          std::span<const net::Preparation> preparations,
                                          net::Referee::Tell tell, net::Time now) const override {
        const auto setup = std::make_shared<Setup>(terms.level.as<Setup>());
        const std::vector<Seat> seats = setup->seats();
        for (std::size_t chair = 0; chair < seats.size(); ++chair) {
            if (setup->random[seats[chair]] && preparations[chair]) {
                setup->setArmy(seats[chair], readArmy(*preparations[chair]));
            }
        }
        Level level = terms.level;
        level.setup = setup;
        return std::make_unique<Referee>(dealt(level, level.seed.value_or(net::secretSeed())), terms.clock,
                                         std::move(tell), now);
    }

    std::unique_ptr<net::Follower> follower(const Field& opening, int seats) const override {
        return std::make_unique<Follower>(opening, seats);
    }
};

} // namespace

Layout readArmy(const Json& preparation) {
    return readLayoutFile(compactJson(preparation)).layout;
}

Bill readBill(const Field& about) {
    Bill bill{about.require("mode").choice<Mode>(modeNames), about.require("see").choice<See>(seeNames),
              std::chrono::seconds(about.require("clock").integer(0, net::maxClockSeconds))};
    for (const Field& seat : about.require("seats").items(allSeats.size())) {
        bill.seats.emplace_back(seat.require("seat").choice<Seat>(seatNames),
                                seat.require("arranges").boolean());
    }
    return bill;
}

const net::Contest& contest() {
    static const Contest instance;
    return instance;
}

} // namespace lianqi::junqi
