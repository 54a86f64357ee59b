#pragma once

#include "game/junqi/board/board_map.hpp"
#include "game/language/capitals.hpp"
#include "game/ui/inputs.hpp"

namespace lianqi::junqi {

/// The board is a cross as tall as the window, and everything else goes in the corners that it leaves.
struct Corners {
    Corners(Rect window, Seat bottom);

    /// Beside a seat's zone. The top and bottom ones lie in `header` and `bottomRight`.
    Rect cardOf(Seat seat) const;
    /// The room for a heading, between the back button and the top card.
    double headingWidth() const { return cardOf(opposite(map.bottom())).x - header.x - 52; }

    BoardMap map;
    Rect header;
    /// Under the header.
    Rect topLeft;
    Rect topRight;
    Rect bottomLeft;
    Rect bottomRight;
};

/// Draws a panel with a quiet title, and gives the room under the title.
Rect drawPanel(ui::Canvas& canvas, Rect rect, const Message& title);

/// Fills rows of `columns` buttons up from the bottom of `area`, and takes them off it.
void buttonGrid(ui::Ui& ui, Rect& area, int columns, std::span<const ui::Button> buttons);

/// A titled row of choices at the bottom of `area`. The key steps round them.
void drawChoices(ui::Ui& ui, Rect area, const Message& title, const std::string& key,
                 std::span<const Message> choices, int chosen, const ui::OnNumber& choose);

} // namespace lianqi::junqi
