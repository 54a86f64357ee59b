#pragma once

#include "engine/level/field.hpp"
#include "game/net/contest.hpp"

namespace lianqi::net {

/// Resuming is a lobby whose seats are kept for the players of a saved game.
enum class Phase { Lobby, Resuming, Playing };

/// Away is a guest that the table still waits for; StandIn is one whose seat a bot plays meanwhile.
enum class Presence { Empty, Here, Away, StandIn };

struct Chair {
    Presence presence = Presence::Empty;
    /// May be empty.
    std::string name;
    bool ready = false;
    bool owner = false;

    bool operator==(const Chair&) const = default;
};

/// What one guest is told about the table. A bot plays each empty chair.
struct Room {
    std::string game;
    Phase phase = Phase::Lobby;
    std::vector<Chair> chairs;
    /// The guest's own chair.
    int you = 0;
    Skill bots = Skill::Normal;
    /// From `Contest::describe`.
    std::shared_ptr<const Json> about;

    const Chair& mine() const { return chairs[you]; }
    /// Whether all but the owner are ready.
    bool mayStart() const;
    /// What to call whoever plays a chair.
    Message nameOf(int chair) const;
};

Message labelOf(Skill skill);

/// A chair's name, with who really plays it: "Ann", "Ann · away", "Computer · Hard".
Message playerAt(const Room& room, int chair);

/// Says that the holder of a chair has come, dropped or been replaced by a bot.
Message presenceNews(const Room& room, int chair);

Json toJson(const Room& room);

/// Throws Error.
Room readRoom(const Field& message);

} // namespace lianqi::net
