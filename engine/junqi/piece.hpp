#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/core/message.hpp"

namespace lianqi::junqi {

/// An array with an item for each value of an enumeration.
template <class Enum, class Item, std::size_t Count>
struct Per : std::array<Item, Count> {
    constexpr Item& operator[](Enum key) { return this->data()[static_cast<int>(key)]; }
    constexpr const Item& operator[](Enum key) const { return this->data()[static_cast<int>(key)]; }
};

/// In the order of play.
enum class Seat : std::uint8_t { South, East, North, West };

template <class Item>
using PerSeat = Per<Seat, Item, 4>;

inline constexpr std::array allSeats{Seat::South, Seat::East, Seat::North, Seat::West};
inline constexpr PerSeat<std::string_view> seatNames{{"south", "east", "north", "west"}};

/// One place on is the seat to the right, two the seat opposite, and three the seat to the left.
constexpr Seat seatAfter(Seat seat, int places = 1) {
    return static_cast<Seat>((static_cast<int>(seat) + places) & 3);
}

constexpr Seat opposite(Seat seat) {
    return seatAfter(seat, 2);
}

/// From marshal to engineer, each beats those after it.
enum class Rank : std::uint8_t {
    Marshal,
    General,
    MajorGeneral,
    Brigadier,
    Colonel,
    Major,
    Captain,
    Lieutenant,
    Engineer,
    Bomb,
    Mine,
    Flag,
};

inline constexpr int rankCount = 12;

template <class Item>
using PerRank = Per<Rank, Item, rankCount>;

inline constexpr std::array allRanks{Rank::Marshal,  Rank::General, Rank::MajorGeneral, Rank::Brigadier,
                                     Rank::Colonel,  Rank::Major,   Rank::Captain,      Rank::Lieutenant,
                                     Rank::Engineer, Rank::Bomb,    Rank::Mine,         Rank::Flag};
inline constexpr PerRank<std::string_view> rankNames{{"marshal", "general", "major-general", "brigadier",
                                                      "colonel", "major", "captain", "lieutenant", "engineer",
                                                      "bomb", "mine", "flag"}};
inline constexpr PerRank<std::string_view> chineseRankNames{
    {"司令", "军长", "师长", "旅长", "团长", "营长", "连长", "排长", "工兵", "炸弹", "地雷", "军旗"}};
/// For those who read no Chinese: the higher number wins.
inline constexpr PerRank<char> rankSymbols{{'9', '8', '7', '6', '5', '4', '3', '2', '1', 'B', 'M', 'F'}};

/// How many of each rank an army has.
inline constexpr PerRank<int> armyCounts{{1, 1, 2, 2, 2, 2, 3, 3, 3, 2, 3, 1}};
inline constexpr int armySize = 25;

constexpr bool isMobile(Rank rank) {
    return rank < Rank::Mine;
}

struct Piece {
    Seat seat;
    Rank rank;

    bool operator==(const Piece&) const = default;
};

/// How a move ended for the piece that made it.
enum class Outcome : std::uint8_t { NoFight, Won, Lost, BothDied };

constexpr Outcome fight(Rank attacker, Rank defender) {
    if (attacker == Rank::Bomb || defender == Rank::Bomb || attacker == defender) {
        return Outcome::BothDied;
    }
    if (defender == Rank::Mine) {
        return attacker == Rank::Engineer ? Outcome::Won : Outcome::Lost;
    }
    return attacker < defender ? Outcome::Won : Outcome::Lost;
}

/// The names as words for people, in lower case.
Message titleOf(Seat seat);
Message titleOf(Rank rank);

/// Both throw Error. A rank may have its English or its Chinese name.
Seat parseSeat(std::string_view name);
Rank parseRank(std::string_view name);

} // namespace lianqi::junqi
