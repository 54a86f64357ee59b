#pragma once

#include "engine/junqi/bot/unit.hpp"
#include "engine/junqi/bot/worth.hpp"

namespace lianqi::junqi {

/// A number for each rank of piece on each station.
using Chart = PerStation<RankVector>;

/// The ways to one seat's flag.
struct Siege {
    /// What an enemy on a station threatens to cost the seat, if no guard stops it.
    Chart peril{};
    /// The chance that a friend on a station is in time to stop an enemy that it can beat.
    PerStation<float> posts{};
    /// The chance that it holds up any enemy for long enough, by standing in the way.
    PerStation<float> blocks{};
};

/// All that the bot works out once for a move, before it looks ahead. It is made from a view alone.
class Outlook {
public:
    Outlook(const View& seen, const Temperament& character, Request request);

    const View& view;
    const Temperament& temperament;
    Seat seat;
    int team;
    /// From 0 just after a fight to 1 at a draw.
    float lull;
    Worth worth;
    std::array<Stakes, 2> stakes;
    /// By station.
    PerStation<std::optional<Unit>> units;
    /// The pieces that are likelier than not to be able to move, and of those the engineers.
    StationSet movers;
    StationSet engineers;
    /// By team: what it is worth for a piece to stand on a station.
    std::array<Chart, 2> places{};
    PerSeat<Siege> sieges;

    /// How keen the bot is to attack each seat: 1, unless its partner has asked for something.
    PerSeat<float> zeal{{1, 1, 1, 1}};
    /// The same for keeping its team's flags safe.
    float vigilance = 1;

private:
    void heed(Request request);
    void enrol(const PerStation<RankVector>& odds, const PerStation<RankVector>& looks);
    Identity identityAt(Station station, const PerStation<RankVector>& odds) const;

    /// What any fight is worth, for putting off a draw.
    float urgency_ = 0;
};

} // namespace lianqi::junqi
