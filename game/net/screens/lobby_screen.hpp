#pragma once

#include "game/net/screens/visit.hpp"

namespace lianqi::net {

/// Where players take seats and get ready. It holds the visit, and so stays under the screens of each game.
class LobbyScreen final : public Screen {
public:
    using OnRefusal = std::function<void(const Message&)>;

    /// Hosts. Throws Error.
    LobbyScreen(App& app, TablePlan plan, const Path& autosave);
    /// Joins. If the guest never gets a seat, the screen closes and tells why: `refused`, or else the player.
    LobbyScreen(App& app, const Invitation& invitation, OnRefusal refused = {});

    void draw(ui::Ui& ui) override;
    void update() override;
    void onShown() override { showingGame_ = false; }
    void confirmLeaving(const Callback& leave) override { visit_.confirmLeaving(leave); }

private:
    struct Bubble {
        Message phrase;
        double at = ui::longAgo;
    };

    Visit::Listener listener();
    void follow();
    void uncover();
    void close();

    void drawInvitation(ui::Ui& ui, Rect rect);
    void drawChair(ui::Ui& ui, Rect rect, int index);
    std::optional<ui::Button> buttonFor(int index);
    Buttons buttons();
    Message advice() const;
    void rename();

    Visit visit_;
    OnRefusal refused_;
    /// The last game that was put on screen.
    std::shared_ptr<Follower> shown_;
    bool showingGame_ = false;
    std::size_t address_ = 0;
    long long present_ = 0;
    std::array<Bubble, maxSeats> bubbles_;
};

} // namespace lianqi::net
