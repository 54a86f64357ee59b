#pragma once

#include "game/game.hpp"
#include "game/screens/shelf_screen.hpp"

namespace lianqi {

/// A game's shipped levels, chapter by chapter.
class CampaignScreen final : public ShelfScreen {
public:
    CampaignScreen(App& app, const Game& game, const Message& title);

private:
    std::vector<Shelf> list() override;
    Buttons choicesFor(const Path& file) override;

    Path folder_;
    /// It opens at the first chapter that has a level still to be won.
    bool placed_ = false;
};

/// Opens a game's campaign, for its card on the home screen.
ui::Button levelsButton(App& app, const Game& game);

} // namespace lianqi
