#pragma once

#include "game/net/protocol.hpp"

namespace lianqi::net {

/// Carries messages over a socket without ever waiting, and holds the peer to the limits of size and time.
/// `receive` and `flush` throw Breach.
class Channel {
public:
    Channel(platform::Socket socket, Time now) : socket_(std::move(socket)), heardAt_(now), spokeAt_(now) {}

    /// The next message, if all of it has come: an object with a "type".
    std::optional<Json> receive(Time now);

    /// Queues whole lines.
    void send(std::string_view lines) { unsent_ += lines; }

    /// Sends what the peer has room for, or a ping if nothing has been said for a while.
    void flush(Time now);

    /// Throws away what has come. Closing a socket with unread bytes would destroy those still on their way
    /// out.
    void discardInput();

    bool hasWholeMessage() const { return unread_.find('\n') != std::string::npos; }
    platform::Watch watch() const {
        return {.descriptor = socket_.descriptor(), .writing = !unsent_.empty()};
    }

private:
    bool read();

    platform::Socket socket_;
    std::string unread_;
    std::string unsent_;
    Time heardAt_;
    Time spokeAt_;
};

} // namespace lianqi::net
