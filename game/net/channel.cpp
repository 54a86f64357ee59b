#include "game/net/channel.hpp"

#include <nlohmann/json.hpp>

namespace lianqi::net {

bool Channel::read() {
    std::array<char, maxMessageBytes> buffer;
    const std::optional<std::size_t> count = socket_.receive(buffer);
    if (!count) {
        throw Breach(Parting::Lost);
    }
    unread_.append(buffer.data(), *count);
    return *count > 0;
}

std::optional<Json> Channel::receive(Time now) {
    while (!hasWholeMessage() && unread_.size() <= maxMessageBytes && read()) {
    }
    const std::size_t length = std::min(unread_.find('\n'), unread_.size());
    if (length > maxMessageBytes) {
        throw Breach(Parting::Oversized, "a message is longer than {} bytes"_msg(maxMessageBytes));
    }
    if (length == unread_.size()) {
        // Only a whole message counts as a sign of life, so a trickle of bytes does not keep a seat.
        if (now >= heardAt_ + patience) {
            throw Breach(Parting::Silent);
        }
        return std::nullopt;
    }
    heardAt_ = now;
    Json message = parseMessage(std::string_view(unread_).substr(0, length));
    unread_.erase(0, length + 1);
    return message;
}

void Channel::flush(Time now) {
    if (unsent_.empty() && now >= spokeAt_ + pingInterval) {
        send(bareLine("ping"));
    }
    if (unsent_.empty()) {
        return;
    }
    const std::optional<std::size_t> count = socket_.send(unsent_);
    if (!count) {
        throw Breach(Parting::Lost);
    }
    unsent_.erase(0, *count);
    if (*count > 0) {
        spokeAt_ = now;
    }
    if (unsent_.size() > maxBacklogBytes || now >= spokeAt_ + patience) {
        throw Breach(Parting::Slow);
    }
}

void Channel::discardInput() {
    read();
    unread_.clear();
}

} // namespace lianqi::net
