#pragma once

#include "engine/march/map.hpp"
#include "game/ui/canvas.hpp"

namespace lianqi::march {

/// Each terrain beside what it costs to enter.
void drawLegend(ui::Canvas& canvas, Rect strip, Grid grid);

Message terrainLabel(Terrain terrain);
std::array<Message, gridNames.size()> gridLabels();

} // namespace lianqi::march
