#pragma once

#include "game/app/app.hpp"
#include "game/game.hpp"
#include "game/net/guest.hpp"
#include "game/net/table_plan.hpp"

namespace lianqi::net {

inline const Setting<std::string> playerName{"net-name"};

/// Shows why something has failed.
void tellWhy(App& app, const Message& title, const Message& why);

/// A window's stay at one table, its own or a friend's. The network runs on threads of its own, and what it
/// brings is taken in on the frame loop, whichever screen is on top.
class Visit {
public:
    struct Listener {
        /// After each batch of news.
        Callback changed;
        /// Both close the screens of the game: the second, the lobby too.
        Callback toLobby;
        Callback leave;
    };

    /// Opens a table, and sits down at it. Throws Error.
    Visit(App& app, TablePlan plan, const Path& autosave, Listener listener);
    Visit(App& app, const Invitation& invitation, Listener listener);
    ~Visit();
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;

    Guest& guest() const { return *guest_; }
    /// What to pass on to friends: one for each address of the table.
    const std::vector<Invitation>& invitations() const { return invitations_; }

    /// These three are for a guest that has been seated.
    const Room& room() const { return *guest_->room(); }
    const Game& game() const { return gameNamed(room().game); }
    const Stage& stage() const { return *game().stage(); }

    const Preparation& preparation() const { return preparation_; }
    void prepare(Preparation preparation);

    void toLobby() const { listener_.toLobby(); }
    /// Asks first if others would be let down.
    void confirmLeaving(const Callback& then);
    void leave() { confirmLeaving(listener_.leave); }

    /// Opens the list of set phrases.
    ui::Button sayButton();

private:
    struct Network;

    void connect(const Invitation& invitation, const std::string& token);
    void takeNews();
    bool inGame() const;

    App& app_;
    Listener listener_;
    bool hosts_ = false;
    std::vector<Invitation> invitations_;
    std::shared_ptr<Network> network_;
    std::unique_ptr<Guest> guest_;
    Preparation preparation_;
    /// News may be on its way to the frame loop when the visit ends.
    std::shared_ptr<Visit*> self_ = std::make_shared<Visit*>(this);
};

} // namespace lianqi::net
