#pragma once

#include "engine/march/route.hpp"
#include "game/march/map_view.hpp"

namespace lianqi::march {

/// A map with a search's open and closed cells, and its best way to the cell that it took last.
void drawSearch(ui::Canvas& canvas, const MapView& view, const Map& map, const RouteSearch& search);

/// What the marks on open and closed cells mean.
void drawSearchKey(ui::Canvas& canvas, Rect strip, Grid grid);

/// A cell's f, g and h, as far as the search knows them.
Message accountOf(const Map& map, const RouteSearch& search, Cell cell);

} // namespace lianqi::march
