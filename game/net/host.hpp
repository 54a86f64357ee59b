#pragma once

#include <list>

#include "game/net/channel.hpp"
#include "game/net/table.hpp"
#include "game/profile/scribe.hpp"

namespace lianqi::net {

/// Puts a table on the network: it listens, keeps the door, carries the mail and keeps the autosave.
/// Nothing that a peer does makes it wait. All but `wake` is for one thread.
class Host {
public:
    /// `autosave` holds each game while it is in play; `report` hears, on another thread, if it cannot be
    /// written. Throws Error.
    Host(TablePlan plan, Path autosave, Scribe::Report report, Time now);

    /// With the port that was taken.
    const Invitation& invitation() const { return invitation_; }
    const Table& table() const { return table_; }

    /// Does all that can be done now.
    void step(Time now);
    /// Until there may be more to do.
    void wait() const;
    void wake() const { waiter_.wake(); }

    /// Tells everyone that the table is closed, and gives them a moment to hear it. No step may follow.
    void close();

private:
    struct Peer {
        Channel channel;
        std::string address;
        Time connectedAt;
        Allowance allowance{messageRate};
        /// A hello that waits for its code to be looked at.
        std::optional<Hello> hello;
        /// Empty until it is seated, and after it has lost its seat.
        std::string token;
        /// When it was told to go.
        std::optional<Time> dismissedAt;
        bool gone = false;
    };

    void acceptCallers(Time now);
    void guarded(Peer& peer, Time now, const std::function<void()>& serve);
    void listenTo(Peer& peer, Time now);
    void greet(Peer& peer, Hello hello, Time now);
    void checkCode(Peer& peer, Time now);
    void seat(Peer& peer, const std::string& token, Time now);
    void checkSeat(const Peer& peer) const;
    void deliver(Peer& peer, Time now);
    void dismiss(Peer& peer, Parting parting, Time now);
    void keepSave(Time now);

    std::optional<platform::Listener> listener_;
    Invitation invitation_;
    platform::Waiter waiter_;
    Table table_;
    std::list<Peer> peers_;
    Allowance wrongCodes_{wrongCodeRate};
    Path autosave_;
    std::optional<long long> savedRevision_;
    Scribe scribe_;
};

} // namespace lianqi::net
