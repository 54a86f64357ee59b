#include "game/link/net_contest.hpp"

#include <nlohmann/json.hpp>

#include "engine/link/setup.hpp"
#include "game/link/net_follower.hpp"
#include "game/link/net_referee.hpp"
#include "game/net/protocol.hpp"

namespace lianqi::link {
namespace {

class Contest final : public net::Contest {
public:
    int seatCount(const Level& /*level*/, int players) const override {
        return std::clamp(players, 2, net::maxSeats);
    }

    Json describe(const net::Terms& terms) const override {
        const auto& setup = terms.level.as<Setup>();
        return {{"width", setup.rows.front().size()},
                {"height", setup.rows.size()},
                {"gravity", gravityNames[static_cast<int>(setup.gravity)]}};
    }

    void checkDescription(const Field& about, int /*seats*/) const override { readBill(about); }

    void checkPreparation(const Field& preparation) const override {
        preparation.fail("a race has nothing to prepare"_msg);
    }

    std::unique_ptr<net::Referee> referee(const net::Terms& terms,
                                          std::span<const net::Preparation> /*preparations*/,
                                          net::Referee::Tell tell, net::Time now) const override {
        return std::make_unique<Referee>(dealt(terms.level, terms.level.seed.value_or(net::secretSeed())),
                                         terms.seats, terms.paced, std::move(tell), now);
    }

    std::unique_ptr<net::Follower> follower(const Field& opening, int seats) const override {
        return std::make_unique<Follower>(opening, seats);
    }
};

} // namespace

Bill readBill(const Field& about) {
    return {about.require("width").integer(1, maxSide), about.require("height").integer(1, maxSide),
            about.require("gravity").choice<Gravity>(gravityNames)};
}

const net::Contest& contest() {
    static const Contest instance;
    return instance;
}

} // namespace lianqi::link
