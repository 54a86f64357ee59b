#include "engine/junqi/piece.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace lianqi::junqi {

Message titleOf(Seat seat) {
    static const PerSeat<Message> titles{
        {"seat|south"_msg, "seat|east"_msg, "seat|north"_msg, "seat|west"_msg}};
    return titles[seat];
}

Message titleOf(Rank rank) {
    static const PerRank<Message> titles{{"rank|marshal"_msg, "rank|general"_msg, "rank|major-general"_msg,
                                          "rank|brigadier"_msg, "rank|colonel"_msg, "rank|major"_msg,
                                          "rank|captain"_msg, "rank|lieutenant"_msg, "rank|engineer"_msg,
                                          "rank|bomb"_msg, "rank|mine"_msg, "rank|flag"_msg}};
    return titles[rank];
}

Seat parseSeat(std::string_view name) {
    return allSeats[lookUp(name, seatNames, "unknown|seat"_msg)];
}

Rank parseRank(std::string_view name) {
    const std::string_view text = trimmed(name);
    const bool chinese = firstCharacter(text).size() > 1;
    return allRanks[lookUp(text, chinese ? chineseRankNames : rankNames, "unknown|piece"_msg)];
}

} // namespace lianqi::junqi
