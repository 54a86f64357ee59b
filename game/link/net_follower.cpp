#include "game/link/net_follower.hpp"

#include <nlohmann/json.hpp>

#include "engine/level/json_text.hpp"
#include "engine/link/connector.hpp"
#include "engine/link/dealer.hpp"
#include "engine/link/setup.hpp"
#include "game/net/room.hpp"

namespace lianqi::link {
namespace {

Level readDeal(const Field& field) {
    const std::array rulebook{&rules()};
    const Level sent = readLevel(compactJson(field.json()), rulebook);
    if (sent.setup->needsDeal()) {
        field.fail("its game breaks the rules"_msg);
    }
    return raceLevel(sent);
}

} // namespace

Follower::Follower(const Field& opening, int seats)
    : level_(readDeal(opening.require("level"))),
      position_(level_.as<Setup>().board()),
      lane_(opening.require("lane").integer(0, seats - 1)),
      lanes_(seats) {}

std::optional<net::Time> Follower::closesAt() const {
    return closingTime(lanes_);
}

Json Follower::request(std::string_view move, std::size_t count) {
    return {{"move", move}, {"at", count}};
}

Json Follower::givingUp() {
    return {{"move", "resign"}};
}

void Follower::follow(const Field& news) {
    const net::Time time = readRaceTime(news.require("time"));
    level_.moves.push_back(playInRace(position_, news.require("move").text()));
    times_.push_back(time);
}

void Follower::takeStatus(const Field& status, net::Time now) {
    const std::vector<Field> fields = status.require("lanes").items(lanes_.size());
    if (fields.size() != lanes_.size()) {
        throw Error("the table has changed its game"_msg);
    }
    for (std::size_t i = 0; i < lanes_.size(); ++i) {
        const std::optional<Field> time = fields[i].find("time");
        lanes_[i] = {fields[i].require("left").integer(0, level_.as<Setup>().tileCount()),
                     time ? std::optional(readRaceTime(*time)) : std::nullopt,
                     fields[i].require("out").boolean()};
    }
    clock_ = readRaceTime(status.require("clock"));
    heardAt_ = now;
    over_ = status.require("over").boolean();
}

Message Follower::result(const net::Room& room) const {
    const int first = ranking(lanes_).front();
    return lanes_[first].gaveUp ? "Nobody cleared the board."_msg
                                : "The winner is {}."_msg(room.nameOf(first));
}

std::optional<long long> Follower::question() const {
    const bool racing =
        !over_ && clock_.count() >= 0 && lanes_[lane_].running() && position_.board().tileCount() > 0;
    return racing ? std::optional<long long>(level_.moves.size()) : std::nullopt;
}

/// A bot takes any match, as a person in a hurry does. Its skill is in how soon it sees one.
net::Follower::Thought Follower::think(net::BotStyle /*style*/, Seed seed) const {
    return [board = position_.board(), count = level_.moves.size(), seed](const std::stop_token&) {
        if (const std::vector<Pair> pairs = openPairs(board); !pairs.empty()) {
            return request(moveName(Random(seed).pick(pairs)), count);
        }
        const std::optional<Shuffle> shuffle = winnableShuffle(board, seed);
        return shuffle ? request(shuffle->move, count) : givingUp();
    };
}

net::Time Follower::hesitation(net::Skill skill, Random& random) const {
    constexpr std::array usual{6'000, 3'500, 2'000};
    return net::Time(usual[static_cast<int>(skill)] * random.between(50, 150) / 100);
}

} // namespace lianqi::link
