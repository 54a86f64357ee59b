#pragma once

#include "game/net/room.hpp"
#include "game/net/round.hpp"
#include "game/net/table_plan.hpp"

namespace lianqi::net {

/// The lobby and its games, one after another. It has no sockets and no clock: requests and the time go in,
/// and mail for each guest comes out. A guest is known by its token.
class Table {
public:
    /// `wake` asks, from any thread, for a `tick` soon. Throws Error if the plan's game cannot be played.
    Table(TablePlan plan, std::function<void()> wake, Time now);
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;

    /// Seats a newcomer, and gives its token. Throws Breach if there is no room.
    std::string admit(std::string_view name);
    bool holdsSeat(std::string_view token) const { return seatOf(token).has_value(); }
    bool isHere(std::string_view token) const;

    /// For the holder of a seat, when it connects and when it drops.
    void arrive(std::string_view token, Time now);
    void depart(std::string_view token, Time now);

    /// Returns whether the message was a move, and accepted. Throws Error if it is malformed.
    bool receive(std::string_view token, const Field& message, Time now);
    void tick(Time now);
    std::string takeMail(std::string_view token);

    Phase phase() const { return phase_; }
    Room room() const;
    /// The game in play, or else the last one. Null before the first.
    const Round* round() const { return round_.get(); }
    /// For a game in play.
    TablePlan snapshot(Time now) const;

private:
    struct Member {
        Holder holder;
        Presence presence = Presence::Empty;
        bool ready = false;
        Preparation preparation;
        Time awaySince{};
        /// Its seat in the latest round, which it may since have left for another.
        std::optional<int> played;
        Allowance phrases{phraseRate};
        std::string mail;
    };

    std::optional<int> seatOf(std::string_view token) const;
    SeatSet seatsWith(Presence presence) const;
    bool isOwner(const Member& member) const;
    void post(int seat, std::string_view lines);
    void announceRoom();

    void arrange(int seat, std::string_view type, const Field& message, Time now);
    bool act(int seat, const Field& request, Time now);
    void say(int seat, int phrase, Time now);
    void deny(int seat, const Message& why);
    void giveUpOn(Member& member);

    bool startsByItself(Time now) const;
    std::unique_ptr<Round> newRound(Time now);
    void start(Time now);
    void endIfOver(Time now);

    TablePlan plan_;
    const Contest& contest_;
    std::shared_ptr<const Json> about_;
    std::function<void()> wake_;
    Phase phase_;
    Time openedAt_;
    std::vector<Member> members_;
    std::unique_ptr<Round> round_;
};

} // namespace lianqi::net
