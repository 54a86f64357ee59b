#pragma once

#include "game/app/screen.hpp"
#include "game/game.hpp"
#include "game/ui/scroller.hpp"

namespace lianqi {

class HelpScreen final : public Screen {
public:
    /// Without a game, it has the pages of them all.
    HelpScreen(App& app, const Game* game);

    void draw(ui::Ui& ui) override;

private:
    /// Each with the name of its game.
    std::vector<std::pair<Message, HelpPage>> pages_;
    int chosen_ = 0;
    ui::Scroller scroller_;
};

} // namespace lianqi
