#pragma once

#include "game/app/screen.hpp"
#include "game/junqi/table/seating.hpp"

namespace lianqi::ui {
class Form;
}

namespace lianqi::junqi {

/// The choices for a game on this computer, which are remembered. It leads through the set-up of each
/// person's army to the table.
class NewGameScreen final : public Screen {
public:
    using Screen::Screen;

    void draw(ui::Ui& ui) override;

private:
    /// Every army is still to be dealt.
    Setup chosenSetup() const;
    Seating chosenSeating() const;

    void drawForm(ui::Form& form);
    void drawPreview(ui::Canvas& canvas, Rect area) const;
    void begin();
    /// Has the first of those `waiting` set up, then the rest, and then starts the game.
    void arrange(const Setup& setup, const Seating& seating, const std::vector<Seat>& waiting);
};

} // namespace lianqi::junqi
