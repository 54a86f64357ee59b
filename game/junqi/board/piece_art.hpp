#pragma once

#include "engine/junqi/view.hpp"
#include "game/ui/canvas.hpp"

namespace lianqi::junqi {

Color colorOf(Seat seat);

/// Greys a piece that is out of the game.
inline constexpr Color fallenTint = rgb(0xa4aeac);

/// Each army has a shape of its own, so that colour is never the only signal.
void drawEmblem(ui::Canvas& canvas, Seat seat, Point center, double size, double opacity = 1);

inline Rect pieceRect(Point center, double width) {
    return Rect::around(center, {width, width * 0.82});
}

/// Face up if it has a rank, and else face down. Its id and station play no part.
void drawPiece(ui::Canvas& canvas, const SeenPiece& piece, Point center, double width,
               const ui::Effect& effect = {});

/// The piece that the player has taken up.
void drawHeldPiece(ui::Canvas& canvas, const SeenPiece& piece, Point center, double width);

/// One side of a fight, crossed out if it fell.
void drawFighter(ui::Canvas& canvas, const SeenPiece& piece, Point center, double width, bool fell);

/// Round a piece that can be attacked. No other marker has this shape.
void drawArrowheads(ui::Canvas& canvas, Point center, double width);

/// What is written on the back of a hidden piece.
struct Tags {
    Message deduction;
    Message mark;
};

void drawTags(ui::Canvas& canvas, const Tags& tags, Seat seat, Point center, double width);

/// A rank as its piece shows it, "师长" or "7", and in one character, "师" or "7".
Message faceOf(Rank rank, Language language);
Message initialOf(Rank rank, Language language);

} // namespace lianqi::junqi
