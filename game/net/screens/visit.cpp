#include "game/net/screens/visit.hpp"

#include "game/language/capitals.hpp"
#include "game/net/host.hpp"
#include "game/net/screens/stage.hpp"

namespace lianqi::net {

void tellWhy(App& app, const Message& title, const Message& why) {
    ask(app, title, "sentence|{}."_msg(capitalised(app.translator(), why)),
        {{.label = "OK"_msg, .key = "Enter", .look = ui::Look::Primary}});
}

/// The host's thread ends first, so that guests hear that the table has closed, and not that its owner left.
struct Visit::Network {
    std::optional<Host> host;
    std::optional<Uplink> uplink;
    std::jthread uplinkThread;
    std::jthread hostThread;
};

Visit::Visit(App& app, TablePlan plan, const Path& autosave, Listener listener)
    : app_(app), listener_(std::move(listener)), hosts_(true), network_(std::make_shared<Network>()) {
    const std::string token = plan.owner;
    const auto report = [&app](const Message& trouble) {
        app.workers().post(
            [&app, trouble] { app.notify("{}. You can play on, but this is not saved."_msg(trouble)); });
    };
    Host& host = network_->host.emplace(std::move(plan), autosave, report, steadyNow());
    Invitation own = host.invitation();
    invitations_ = invitationsTo(own);
    network_->hostThread = runInBackground(host);
    if (own.endpoint.address == platform::everyAddress) {
        own.endpoint.address = platform::loopbackAddress;
    }
    connect(own, token);
}

Visit::Visit(App& app, const Invitation& invitation, Listener listener)
    : app_(app),
      listener_(std::move(listener)),
      invitations_{invitation},
      network_(std::make_shared<Network>()) {
    connect(invitation, "");
}

Visit::~Visit() {
    if (!inGame()) {
        network_->uplink->forgetTicket();
    }
    // Saying goodbye can wait for a dead peer or a name server, and the frame loop must not.
    std::ignore = app_.workers().start(
        [network = std::make_shared<std::shared_ptr<Network>>(std::move(network_))](const std::stop_token&) {
            network->reset();
            return true;
        },
        [](bool) {});
}

void Visit::connect(const Invitation& invitation, const std::string& token) {
    const auto notify = [&workers = app_.workers(), self = std::weak_ptr(self_)] {
        workers.post([self] {
            if (const std::shared_ptr<Visit*> visit = self.lock()) {
                (*visit)->takeNews();
            }
        });
    };
    Uplink& uplink = network_->uplink.emplace(invitation, Caller{app_.profile().get(playerName), token},
                                              app_.places(), notify);
    guest_ = std::make_unique<Guest>(uplink);
    network_->uplinkThread = runInBackground(uplink);
}

void Visit::takeNews() {
    const bool wasConnected = guest_->connected();
    guest_->update(steadyNow());
    if (guest_->connected() && !wasConnected) {
        prepare(preparation_ ? preparation_ : stage().usualPreparation(app_));
    }
    listener_.changed();
}

void Visit::prepare(Preparation preparation) {
    preparation_ = std::move(preparation);
    if (preparation_) {
        guest_->prepare(*preparation_);
    }
}

bool Visit::inGame() const {
    return guest_->room() && room().phase != Phase::Lobby;
}

void Visit::confirmLeaving(const Callback& then) {
    const auto isFriend = [](const Chair& chair) { return chair.presence == Presence::Here && !chair.owner; };
    const bool matters =
        inGame() || (hosts_ && guest_->room() && std::ranges::any_of(room().chairs, isFriend));
    if (!matters || !guest_->ending().empty()) {
        return then();
    }
    const Message consequence =
        !hosts_    ? "The computer will play for you. Join again to take your seat back."_msg
        : inGame() ? "The table closes for everyone. The game is kept, and you can resume it later."_msg
                   : "The table closes for everyone."_msg;
    ask(app_, "Leave the table?"_msg, consequence,
        {cancelButton(), {.label = "Leave"_msg, .key = "Enter", .action = then, .look = ui::Look::Danger}});
}

ui::Button Visit::sayButton() {
    const auto choose = [this] {
        Buttons choices;
        for (int phrase = 0; phrase < std::ssize(phrases()); ++phrase) {
            choices.push_back({.label = phrases()[phrase],
                               .key = std::to_string(phrase + 1),
                               .action = [this, phrase] { guest_->say(phrase); }});
        }
        showMenu(app_, "Say to the table"_msg, choices);
    };
    return {.label = "Say…"_msg, .key = "T", .action = choose, .enabled = guest_->connected()};
}

} // namespace lianqi::net
