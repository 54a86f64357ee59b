#include "game/net/host.hpp"

#include <nlohmann/json.hpp>

#include "engine/level/json_text.hpp"
#include "game/net/storage.hpp"

namespace lianqi::net {
namespace {

/// The clocks need no finer grain.
constexpr Time tickInterval = 100ms;

TablePlan withInvitation(TablePlan plan, const Invitation& invitation) {
    plan.invitation = invitation;
    return plan;
}

} // namespace

Host::Host(TablePlan plan, Path autosave, Scribe::Report report, Time now)
    : listener_(std::in_place, plan.invitation.endpoint),
      invitation_{{plan.invitation.endpoint.address, listener_->port()}, plan.invitation.code},
      table_(
          withInvitation(std::move(plan), invitation_), [this] { wake(); }, now),
      autosave_(std::move(autosave)),
      scribe_(std::move(report)) {}

void Host::step(Time now) {
    acceptCallers(now);
    for (Peer& peer : peers_) {
        guarded(peer, now, [&] { listenTo(peer, now); });
    }
    table_.tick(now);
    for (Peer& peer : peers_) {
        guarded(peer, now, [&] { deliver(peer, now); });
    }
    peers_.remove_if([](const Peer& peer) { return peer.gone; });
    keepSave(now);
}

void Host::wait() const {
    std::vector<platform::Watch> watches{{listener_->descriptor()}};
    for (const Peer& peer : peers_) {
        watches.push_back(peer.channel.watch());
    }
    waiter_.wait(watches, tickInterval);
}

/// When there are too many strangers, the oldest from the most crowded address goes. So idle connections
/// cannot bar the door, and one computer cannot push out the others.
void Host::acceptCallers(Time now) {
    const auto isStranger = [](const Peer& peer) { return peer.token.empty(); };
    const auto crowdOf = [&](const Peer& one) {
        return !isStranger(one) ? 0 : std::ranges::count_if(peers_, [&](const Peer& other) {
            return isStranger(other) && other.address == one.address;
        });
    };
    for (std::size_t count = 0; count < maxStrangers; ++count) {
        std::optional<platform::Socket> socket = listener_->accept();
        if (!socket) {
            return;
        }
        std::string address = socket->remoteAddress();
        peers_.push_back({Channel(std::move(*socket), now), std::move(address), now});
        if (std::cmp_greater(std::ranges::count_if(peers_, isStranger), maxStrangers)) {
            peers_.erase(std::ranges::max_element(peers_, {}, crowdOf));
        }
    }
}

void Host::guarded(Peer& peer, Time now, const std::function<void()>& serve) {
    try {
        serve();
    } catch (const Breach& breach) {
        dismiss(peer, breach.parting(), now);
    } catch (const Error&) {
        dismiss(peer, Parting::Malformed, now);
    }
}

void Host::listenTo(Peer& peer, Time now) {
    if (peer.dismissedAt) {
        peer.gone = now >= *peer.dismissedAt + partingTime;
        return peer.channel.discardInput();
    }
    while (const std::optional<Json> message = peer.channel.receive(now)) {
        bool moved = false;
        if (message->at("type") != "ping") {
            if (peer.token.empty()) {
                greet(peer, readHello(Field(*message)), now);
            } else {
                checkSeat(peer);
                moved = table_.receive(peer.token, Field(*message), now);
            }
        }
        if (!moved && !peer.allowance.spend(now)) {
            throw Breach(Parting::Flood);
        }
    }
    if (peer.hello) {
        checkCode(peer, now);
    } else if (peer.token.empty() && now >= peer.connectedAt + helloPatience) {
        throw Breach(Parting::Silent);
    }
}

/// A token cannot be guessed, so its holder does not queue behind those who try codes.
void Host::greet(Peer& peer, Hello hello, Time now) {
    if (peer.hello) {
        throw Breach(Parting::Malformed);
    }
    if (hello.token) {
        if (!table_.holdsSeat(*hello.token)) {
            throw Breach(Parting::Removed);
        }
        return seat(peer, *hello.token, now);
    }
    // Tickets come from a folder that several guests may share, so they never unseat one who is here.
    for (const std::string& token : hello.tickets) {
        if (table_.holdsSeat(token) && !table_.isHere(token)) {
            return seat(peer, token, now);
        }
    }
    peer.hello = std::move(hello);
}

/// A right code waits its turn like a wrong one, or the delay itself would tell them apart.
void Host::checkCode(Peer& peer, Time now) {
    if (!wrongCodes_.available(now)) {
        return;
    }
    const Hello hello = *std::exchange(peer.hello, std::nullopt);
    if (hello.code != invitation_.code) {
        wrongCodes_.spend(now);
        throw Breach(Parting::Code);
    }
    seat(peer, table_.admit(hello.name), now);
}

void Host::seat(Peer& peer, const std::string& token, Time now) {
    for (Peer& other : peers_) {
        if (other.token == token) {
            dismiss(other, Parting::Replaced, now);
        }
    }
    peer.token = token;
    table_.arrive(token, now);
}

void Host::checkSeat(const Peer& peer) const {
    if (!table_.holdsSeat(peer.token) || !table_.isHere(peer.token)) {
        throw Breach(Parting::Removed);
    }
}

void Host::deliver(Peer& peer, Time now) {
    if (!peer.token.empty()) {
        checkSeat(peer);
        peer.channel.send(table_.takeMail(peer.token));
    }
    peer.channel.flush(now);
}

void Host::dismiss(Peer& peer, Parting parting, Time now) {
    table_.depart(std::exchange(peer.token, {}), now);
    peer.gone = peer.dismissedAt || parting == Parting::Lost || parting == Parting::Slow;
    peer.dismissedAt = now;
    peer.channel.send(lineOf(
        {{"type", "bye"}, {"why", partingNames[static_cast<int>(parting)]}, {"protocol", protocolVersion}}));
    wake();
}

void Host::keepSave(Time now) {
    const auto revision =
        table_.phase() == Phase::Playing ? std::optional(table_.round()->revision()) : std::nullopt;
    if (std::exchange(savedRevision_, revision) == revision) {
        return;
    }
    if (!revision) {
        return scribe_.remove(autosave_);
    }
    scribe_.later(autosave_, [file = autosave_, plan = table_.snapshot(now)] {
        writeSecret(file, tidyJson(toJson(toSave(plan))));
    });
}

void Host::close() {
    listener_.reset();
    for (Peer& peer : peers_) {
        dismiss(peer, Parting::Closed, steadyNow());
    }
    while (!peers_.empty()) {
        std::vector<platform::Watch> watches;
        for (Peer& peer : peers_) {
            guarded(peer, steadyNow(), [&] {
                deliver(peer, steadyNow());
                listenTo(peer, steadyNow());
                watches.push_back(peer.channel.watch());
            });
        }
        peers_.remove_if([](const Peer& peer) { return peer.gone; });
        waiter_.wait(watches, peers_.empty() ? 0ms : tickInterval);
    }
}

} // namespace lianqi::net
