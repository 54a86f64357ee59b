#pragma once

#include <utility>

#include "game/net/room.hpp"
#include "game/net/uplink.hpp"

namespace lianqi::net {

/// One player's side of a table: what the host has told it, and what it can ask. The host's own window is a
/// guest too, and so knows no more than the others.
class Guest {
public:
    struct Remark {
        int seat = 0;
        Message phrase;
    };

    explicit Guest(Uplink& uplink) : uplink_(uplink) {}

    /// Takes in what has arrived.
    void update(Time now);

    /// Whether the host can be reached now.
    bool connected() const { return connected_; }
    /// Why the visit is over for good. Empty until it is.
    const Message& ending() const { return ending_; }
    /// Nothing until it is seated.
    const std::optional<Room>& room() const { return room_; }

    /// The latest game, once all its news so far has come. Null before the first.
    const std::shared_ptr<Follower>& game() const { return game_; }
    /// Whether that game is going on, and is up to date.
    bool playing() const { return live_ && !game_->over(); }

    /// Both give what has come since the last call. A denial is in English.
    std::vector<Remark> takeRemarks() { return std::exchange(remarks_, {}); }
    std::string takeDenial() { return std::exchange(denial_, {}); }

    void rename(std::string_view name);
    void sit(int seat);
    void prepare(const Json& preparation);
    void setReady(bool ready);
    void say(int phrase);
    void act(const Json& request);
    /// For the owner of the table.
    void start();
    void remove(int seat);

private:
    void take(const Field& message, Time now);
    void takeGameMessage(std::string_view type, const Field& message, Time now);

    Uplink& uplink_;
    bool connected_ = false;
    bool live_ = false;
    Message ending_;
    std::optional<Room> room_;
    std::shared_ptr<Follower> game_;
    /// The game that news goes to. It takes the place of `game_` with its first status.
    std::shared_ptr<Follower> followed_;
    std::vector<Remark> remarks_;
    std::string denial_;
};

} // namespace lianqi::net
