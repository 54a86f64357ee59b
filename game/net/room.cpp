#include "game/net/room.hpp"

#include <nlohmann/json.hpp>

#include "game/net/protocol.hpp"

namespace lianqi::net {
namespace {

constexpr std::array<std::string_view, 3> phaseNames{"lobby", "resuming", "playing"};
constexpr std::array<std::string_view, 4> presenceNames{"empty", "here", "away", "stand-in"};

} // namespace

bool Room::mayStart() const {
    return phase == Phase::Resuming || std::ranges::all_of(chairs, [](const Chair& chair) {
               return chair.presence == Presence::Empty || chair.owner || chair.ready;
           });
}

Message Room::nameOf(int chair) const {
    if (chairs[chair].presence == Presence::Empty) {
        return "player|Computer"_msg;
    }
    return chairs[chair].name.empty() ? "Player {}"_msg(chair + 1) : Message::verbatim(chairs[chair].name);
}

Message labelOf(Skill skill) {
    return std::array{"bot|Easy"_msg, "bot|Normal"_msg, "bot|Hard"_msg}[static_cast<int>(skill)];
}

Message playerAt(const Room& room, int chair) {
    const std::array asides{labelOf(room.bots), Message(), "guest|Away"_msg, "guest|Computer plays"_msg};
    const Message& aside = asides[static_cast<int>(room.chairs[chair].presence)];
    return aside.empty() ? room.nameOf(chair) : "pair|{} · {}"_msg(room.nameOf(chair), aside);
}

Message presenceNews(const Room& room, int chair) {
    const Presence presence = room.chairs[chair].presence;
    return (presence == Presence::Here   ? "{} is at the table."_msg
            : presence == Presence::Away ? "{} has lost the connection."_msg
                                         : "The computer plays for {}."_msg)(room.nameOf(chair));
}

Json toJson(const Room& room) {
    Json chairs = Json::array();
    for (const Chair& chair : room.chairs) {
        chairs.push_back({{"presence", presenceNames[static_cast<int>(chair.presence)]},
                          {"name", chair.name},
                          {"ready", chair.ready},
                          {"owner", chair.owner}});
    }
    return {{"type", "room"},      {"game", room.game}, {"phase", phaseNames[static_cast<int>(room.phase)]},
            {"chairs", chairs},    {"you", room.you},   {"bots", skillNames[static_cast<int>(room.bots)]},
            {"about", *room.about}};
}

Room readRoom(const Field& message) {
    Room room{.game = message.require("game").text(),
              .phase = message.require("phase").choice<Phase>(phaseNames),
              .bots = message.require("bots").choice<Skill>(skillNames),
              .about = std::make_shared<const Json>(message.require("about").json())};
    for (const Field& chair : message.require("chairs").items(maxSeats)) {
        room.chairs.push_back({chair.require("presence").choice<Presence>(presenceNames),
                               cleanName(chair.require("name").text()), chair.require("ready").boolean(),
                               chair.require("owner").boolean()});
    }
    room.you = message.require("you").integer(0, static_cast<int>(room.chairs.size()) - 1);
    return room;
}

} // namespace lianqi::net
