#pragma once

#include "game/junqi/board/board_map.hpp"
#include "game/junqi/board/piece_art.hpp"

namespace lianqi::junqi {

/// The roads, railways and stations.
void drawGround(ui::Canvas& canvas, const BoardMap& map);

/// The pieces of a view, and nothing else.
void drawAtRest(ui::Canvas& canvas, const BoardMap& map, const View& view);

/// Both together.
void drawStill(ui::Canvas& canvas, const BoardMap& map, const View& view);

/// A puzzle is shown close up, where its pieces are.
void drawThumbnail(ui::Canvas& canvas, Rect rect, const View& view);

/// Wipes the words off camps and headquarters, before something small is drawn there.
void drawBlanks(ui::Canvas& canvas, const BoardMap& map, const StationSet& wiped);

/// Round the piece on a station.
void drawRing(ui::Canvas& canvas, const BoardMap& map, Station station, Color color);

/// Where a move began.
void drawStart(ui::Canvas& canvas, const BoardMap& map, Station station, Color color);

/// Goes under a piece that the player has picked up.
void drawHalo(ui::Canvas& canvas, const BoardMap& map, Station station, Color color);

/// A dot wherever the piece on `from` can go, and arrowheads round whatever it can attack.
void drawTargets(ui::Canvas& canvas, const BoardMap& map, const View& view, Station from);

} // namespace lianqi::junqi
