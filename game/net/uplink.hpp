#pragma once

#include <functional>
#include <mutex>
#include <thread>

#include "game/net/channel.hpp"
#include "game/net/storage.hpp"

namespace lianqi::net {

struct Arrival {
    /// After Lost it calls again by itself. Ended is the last.
    enum class Kind { Message, Lost, Ended };

    Kind kind = Kind::Message;
    std::shared_ptr<const Json> message;
    Message why;
};

/// Who a guest says it is.
struct Caller {
    std::string name;
    /// Only the host's own window has one before it calls.
    std::string token;
};

/// A guest's connection: it calls the host, says hello, and calls again when the line drops. `step` and
/// `wait` are for one thread, and the rest for any, so a busy screen or a thinking bot never looks like a
/// dead peer.
class Uplink {
public:
    /// `notify` is called by `step` when there is something new to collect.
    Uplink(Invitation invitation, Caller caller, const Places& places, std::function<void()> notify);

    void step(Time now);
    void wait();
    void wake() const { waiter_.wake(); }
    /// Tells the host not to wait for this guest. For `step`'s thread.
    void close();

    /// Dropped unless the guest is seated.
    void send(const Json& message);
    std::vector<Arrival> collect();
    /// The seat is not worth coming back to.
    void forgetTicket();

private:
    void call(Time now);
    void exchange(Time now);
    void take(Json message);
    void lose(Time now);
    void end(const Message& why);
    void hand(Arrival arrival);
    bool hasRoom();

    Invitation invitation_;
    Tickets tickets_;
    std::function<void()> notify_;
    platform::Waiter waiter_;
    std::optional<Endpoint> resolved_;
    std::optional<Channel> channel_;
    Time nextCallAt_{};
    Time calledAt_{};
    Time givesUpAt_{};
    bool wasSeated_ = false;
    bool ended_ = false;

    std::mutex mutex_;
    Caller caller_;
    bool seated_ = false;
    std::string outbox_;
    std::vector<Arrival> inbox_;
};

/// Runs a Host or an Uplink on a thread of its own, and closes it at the end.
template <class Side>
std::jthread runInBackground(Side& side) {
    return std::jthread([&side](const std::stop_token& stop) {
        const std::stop_callback wake(stop, [&] { side.wake(); });
        while (!stop.stop_requested()) {
            side.step(steadyNow());
            side.wait();
        }
        side.close();
    });
}

} // namespace lianqi::net
