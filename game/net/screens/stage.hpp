#pragma once

#include "game/app/dialogs.hpp"
#include "game/app/screen.hpp"
#include "game/net/room.hpp"
#include "game/ui/inputs.hpp"

namespace lianqi::net {

class Visit;

/// What a game adds to the screens of network play.
class Stage {
public:
    virtual ~Stage() = default;

    /// The host's choices, which are kept in the profile, and the terms that they make.
    virtual void addOptions(App& app, ui::Form& form) const = 0;
    virtual Terms terms(App& app) const = 0;

    /// For the lobby: the game in a few words, a picture of it, and what marks out each chair.
    virtual Message summary(const Room& room) const = 0;
    virtual void drawPicture(App& app, Rect area, const Visit& visit) const = 0;
    virtual Message roleOf(const Room& room, int chair) const = 0;
    virtual void drawEmblem(ui::Canvas& canvas, Point center, const Room& room, int chair) const = 0;

    /// What a player brings to the table, and the ways to change it.
    virtual Preparation usualPreparation(App& /*app*/) const { return nullptr; }
    virtual Buttons preparations(App& /*app*/, Visit& /*visit*/) const { return {}; }

    /// The screen for the visit's game.
    virtual std::unique_ptr<Screen> play(App& app, Visit& visit) const = 0;
};

} // namespace lianqi::net
