#include "game/link/net_race.hpp"

#include <numeric>

#include "engine/link/connector.hpp"
#include "engine/link/setup.hpp"

namespace lianqi::link {

std::vector<int> ranking(std::span<const Lane> lanes) {
    std::vector<int> order(lanes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int index) {
        const Lane& lane = lanes[index];
        return std::tuple(lane.gaveUp, lane.tilesLeft, lane.time, index);
    });
    return order;
}

std::optional<net::Time> closingTime(std::span<const Lane> lanes) {
    const std::optional<net::Time> best = lanes[ranking(lanes).front()].time;
    return best ? std::optional(*best + runOutTime) : std::nullopt;
}

Level raceLevel(const Level& level) {
    const auto& original = level.as<Setup>();
    const auto setup = std::make_shared<Setup>();
    setup->rows = original.rows;
    setup->gravity = original.gravity;
    return {.setup = setup};
}

net::Time readRaceTime(const Field& field) {
    constexpr net::Time longest = std::chrono::years(1);
    return net::Time(field.wideInteger(-countdownTime.count(), longest.count()));
}

std::string playInRace(Position& position, std::string_view move) {
    Position next = position;
    std::string played = next.play(move);
    if (isShuffle(played) && (hasOpenPair(position.board()) || !hasOpenPair(next.board()))) {
        throw Error("in a race, a shuffle is only for a board with no match, and must open one"_msg);
    }
    position = next;
    return played;
}

} // namespace lianqi::link
