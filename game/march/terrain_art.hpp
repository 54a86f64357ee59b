#pragma once

#include "engine/march/map.hpp"
#include "game/ui/canvas.hpp"

// Everything is painted about the origin, for a cell one unit wide.
namespace lianqi::march {

inline constexpr int terrainVariants = 6;

/// Holds any of the pictures.
inline constexpr Point artSize{1.1, 1.5};

Color colorOf(Terrain terrain);

/// Makes a cell's outline the pen's path.
Pen& traceCell(Pen& pen, Grid grid, double size, double lift = 0);

/// Each terrain has marks of its own as well as a colour, and a height: walls stand up, and swamp lies low.
void paintTerrain(Pen& pen, Grid grid, Terrain terrain, int variant);
void paintCamp(Pen& pen);
void paintFlag(Pen& pen);
void paintMarcher(Pen& pen);

} // namespace lianqi::march
