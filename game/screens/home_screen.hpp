#pragma once

#include "game/game.hpp"
#include "game/screens/previews.hpp"

namespace lianqi {

class HomeScreen final : public Screen {
public:
    using Screen::Screen;

    void draw(ui::Ui& ui) override;
    void onShown() override { fresh_ = false; }

private:
    void load();
    void drawTop(ui::Ui& ui, Rect strip);
    void drawGame(ui::Ui& ui, Rect rect, std::size_t index);
    Buttons footer();

    /// A board for each game's card.
    std::vector<Preview> showcases_;
    std::optional<Preview> lastSave_;
    bool hasDraft_ = false;
    bool fresh_ = false;
};

} // namespace lianqi
