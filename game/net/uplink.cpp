#include "game/net/uplink.hpp"

#include <climits>
#include <utility>

#include <nlohmann/json.hpp>

namespace lianqi::net {

Uplink::Uplink(Invitation invitation, Caller caller, const Places& places, std::function<void()> notify)
    : invitation_(std::move(invitation)),
      tickets_(places, invitation_),
      notify_(std::move(notify)),
      caller_(std::move(caller)) {}

void Uplink::step(Time now) {
    try {
        if (!ended_ && !channel_ && now >= nextCallAt_) {
            call(now);
        }
        if (channel_) {
            exchange(now);
        }
    } catch (const Breach& breach) {
        if (breach.parting() != Parting::Malformed && breach.parting() != Parting::Oversized) {
            lose(now);
        } else {
            end(faultyHost(breach));
        }
    } catch (const Error& error) {
        end(resolved_ ? faultyHost(error) : error.message());
    }
}

void Uplink::call(Time now) {
    if (!resolved_) {
        resolved_ = {platform::resolve(invitation_.endpoint.address), invitation_.endpoint.port};
        givesUpAt_ = now + firstCallTime;
    }
    Json hello{{"type", "hello"},
               {"protocol", protocolVersion},
               {"code", invitation_.code},
               {"name", cleanName(caller_.name)}};
    if (caller_.token.empty()) {
        hello["tickets"] = tickets_.tokens();
    } else {
        hello["token"] = caller_.token;
    }
    channel_.emplace(platform::Socket(*resolved_), now);
    channel_->send(lineOf(hello));
    calledAt_ = now;
}

void Uplink::exchange(Time now) {
    // Reading comes first, because the host's last words matter more than a failure to write.
    for (std::size_t count = 0; count < maxUnreadMessages && channel_ && hasRoom(); ++count) {
        std::optional<Json> message = channel_->receive(now);
        if (!message) {
            break;
        }
        take(std::move(*message));
    }
    if (!channel_) {
        return;
    }
    if (!seated_ && now >= calledAt_ + doorPatience) {
        throw Breach(Parting::Silent);
    }
    {
        const std::scoped_lock lock(mutex_);
        channel_->send(std::exchange(outbox_, {}));
    }
    if (!channel_->hasWholeMessage() || !hasRoom()) {
        channel_->flush(now);
    }
}

void Uplink::take(Json message) {
    const Field field(message);
    const std::string type = field.require("type").text();
    if (type == "bye") {
        const auto parting = field.require("why").choice<Parting>(partingNames);
        if (parting == Parting::Silent) {
            throw Breach(parting); // Perhaps this computer was asleep.
        }
        end(explain(parting, field.require("protocol").integer(0, INT_MAX)));
    } else if (type == "welcome" && !seated_) {
        const Field token = field.require("token");
        if (!isToken(token.text())) {
            token.fail("that is not a token"_msg);
        }
        if (token.text() != caller_.token) {
            tickets_.keep(token.text());
        }
        const std::scoped_lock lock(mutex_);
        caller_.token = token.text();
        seated_ = wasSeated_ = true;
    } else if (type != "ping") {
        if (!seated_) {
            throw unexpected(type);
        }
        hand({.message = std::make_shared<const Json>(std::move(message))});
    }
}

void Uplink::lose(Time now) {
    channel_.reset();
    nextCallAt_ = now + callInterval;
    if (seated_) {
        givesUpAt_ = now + recallTime;
        hand({Arrival::Kind::Lost});
    } else if (now >= givesUpAt_) {
        end(wasSeated_ ? "the connection to the host is lost"_msg
                       : "no table answers at {}: check the address, and that the host is waiting"_msg(
                             invitation_.endpoint.name()));
    }
}

void Uplink::end(const Message& why) {
    channel_.reset();
    ended_ = true;
    hand({.kind = Arrival::Kind::Ended, .why = why});
}

void Uplink::hand(Arrival arrival) {
    std::unique_lock lock(mutex_);
    if (arrival.kind != Arrival::Kind::Message) {
        seated_ = false;
        outbox_.clear();
    }
    inbox_.push_back(std::move(arrival));
    if (inbox_.size() == 1) {
        lock.unlock();
        notify_();
    }
}

bool Uplink::hasRoom() {
    const std::scoped_lock lock(mutex_);
    return inbox_.size() < maxUnreadMessages;
}

void Uplink::wait() {
    platform::Watch watch = channel_ ? channel_->watch() : platform::Watch{.reading = false};
    watch.reading = watch.reading && hasRoom();
    if (!watch.reading || !channel_->hasWholeMessage()) {
        waiter_.wait({&watch, 1}, callInterval);
    }
}

void Uplink::close() {
    if (!seated_) {
        return;
    }
    try {
        channel_->send(bareLine("leave"));
        exchange(steadyNow());
    } catch (const Error&) {
        // The host will find out by itself.
    }
    channel_.reset();
}

void Uplink::send(const Json& message) {
    const std::scoped_lock lock(mutex_);
    if (seated_) {
        outbox_ += lineOf(message);
        wake();
    }
}

std::vector<Arrival> Uplink::collect() {
    const std::scoped_lock lock(mutex_);
    if (inbox_.size() >= maxUnreadMessages) {
        wake();
    }
    return std::exchange(inbox_, {});
}

void Uplink::forgetTicket() {
    const std::scoped_lock lock(mutex_);
    tickets_.forget(caller_.token);
}

} // namespace lianqi::net
