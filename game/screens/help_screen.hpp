#pragma once

#include "game/app/screen.hpp"
#include "game/game.hpp"
#include "game/ui/scroller.hpp"

namespace lianqi {

class HelpScreen final : public Screen {
public:
    enum class Start { AtTheGame, AtTheEditor };

    /// Without a game, it has the pages of them all.
    HelpScreen(App& app, const Game* game, Start start = Start::AtTheGame);

    void draw(ui::Ui& ui) override;

private:
    void drawEntry(ui::Ui& ui, Rect rect, int index);

    /// Each with the name of its game.
    std::vector<std::pair<Message, HelpPage>> pages_;
    int chosen_ = 0;
    ui::Scroller scroller_;
};

/// Makes F1 open the help, in the frame that is being drawn.
void offerHelp(App& app, const Game* game, HelpScreen::Start start = HelpScreen::Start::AtTheGame);

} // namespace lianqi
