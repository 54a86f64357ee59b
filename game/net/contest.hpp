#pragma once

#include <bitset>
#include <functional>
#include <stop_token>

#include "engine/level/level.hpp"
#include "game/net/limits.hpp"

namespace lianqi {
class Game;
}

// What a game adds in order to be played over the network. The table knows seats only by number, and passes
// each game's own messages along unread.
namespace lianqi::net {

struct Room;

enum class Skill { Easy, Normal, Hard };
inline constexpr std::array<std::string_view, 3> skillNames{"easy", "normal", "hard"};

struct BotStyle {
    Skill skill = Skill::Normal;
    Time thinking = 500ms;
};

/// What the host has settled for every game at a table.
struct Terms {
    /// It may still need dealing.
    Level level;
    int seats = 2;
    /// For a move. Zero is no limit.
    std::chrono::seconds clock = 30s;
    BotStyle bots;
    /// Whether the game goes at a pace that people can follow.
    bool paced = true;
};

using SeatSet = std::bitset<maxSeats>;

/// The seats whose people are not there.
struct Absences {
    /// The table is waiting for these.
    SeatSet away;
    /// A bot plays these until their people come back, and the empty ones throughout.
    SeatSet standIns;
    SeatSet empty;

    SeatSet bots() const { return standIns | empty; }
};

/// Holds the whole truth about one game, on the host.
class Referee {
public:
    /// Adds to the news of one seat, from which a Follower can rebuild all that the seat knows.
    using Tell = std::function<void(int seat, const Json& news)>;

    virtual ~Referee() = default;

    /// Returns whether the request was a move. One that is not allowed throws Error and changes nothing.
    virtual bool act(int seat, const Field& request, Time now) = 0;

    /// Runs the clocks, and returns whether anything changed.
    virtual bool tick(Time now, const Absences& absences) = 0;

    /// What holds only for the moment, such as the clock. Everyone gets it after each change.
    virtual Json status(Time now) const = 0;

    virtual bool over() const = 0;
    /// Whether a seat still has a part in the game.
    virtual bool isIn(int seat) const = 0;

    /// The game so far, as a replay.
    virtual Level record() const = 0;

    /// What `Contest::referee` needs in order to go on. Its progress may have any key but "table".
    virtual Level save(Time /*now*/) const { return record(); }
};

/// Whether there are people at the table, and none of them still has a part in the game.
bool peopleAreOut(const Referee& referee, int seats, SeatSet empty);

/// All that one seat knows of a game. It trusts nothing: news that cannot be true throws Error.
class Follower {
public:
    /// Works out a request, on a thread of its own.
    using Thought = std::function<Json(const std::stop_token&)>;

    virtual ~Follower() = default;

    virtual void follow(const Field& news) = 0;
    virtual void takeStatus(const Field& status, Time now) = 0;

    virtual bool over() const = 0;
    /// For a game that is over.
    virtual Message result(const Room& room) const = 0;

    /// A number for the decision that the seat faces, which changes whenever the decision does.
    virtual std::optional<long long> question() const = 0;
    /// How a bot would decide it, and how long a person would take.
    virtual Thought think(BotStyle style, Seed seed) const = 0;
    virtual Time hesitation(Skill skill, Random& random) const = 0;
};

/// What a player has prepared in the lobby, such as an army. May be null.
using Preparation = std::shared_ptr<const Json>;

class Contest {
public:
    virtual ~Contest() = default;

    /// How many play a level, when `players` would like to. Throws Error if it is not one to play together.
    virtual int seatCount(const Level& level, int players) const = 0;

    /// What everyone in the lobby may know about the level.
    virtual Json describe(const Terms& terms) const = 0;

    /// Both throw Error.
    virtual void checkDescription(const Field& about, int seats) const = 0;
    virtual void checkPreparation(const Field& preparation) const = 0;

    /// Deals a game, or takes up a saved one, and tells each seat its news so far. Throws Error, also
    /// for a game that is over.
    virtual std::unique_ptr<Referee> referee(const Terms& terms, std::span<const Preparation> preparations,
                                             Referee::Tell tell, Time now) const = 0;

    /// From the first news of one of so many `seats`. Throws Error.
    virtual std::unique_ptr<Follower> follower(const Field& opening, int seats) const = 0;
};

/// Both throw Error if the game is unknown, or is for one player only.
const Game& gameNamed(std::string_view name);
const Contest& contestOf(std::string_view game);

} // namespace lianqi::net
