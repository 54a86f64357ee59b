#pragma once

#include "engine/junqi/view.hpp"
#include "game/junqi/board/corners.hpp"

namespace lianqi::junqi {

/// A card beside each seat's zone: who sits there, whose turn it is, and how many pieces and passes.
void drawSeatCards(ui::Ui& ui, const Corners& corners, const View& view,
                   const std::function<Message(Seat)>& playerAt, std::optional<double> secondsLeft = {});

/// The tray of a seat's fallen pieces.
void drawLosses(ui::Canvas& canvas, Rect rect, const View& view, Seat seat);

/// Covers the screen while it is handed to another person.
void drawCurtain(ui::Ui& ui, Seat next, double shownAt, const ui::Button& other, const Callback& lift);

} // namespace lianqi::junqi
