#include "game/march/legend.hpp"

#include <fmt/format.h>

#include "game/march/map_view.hpp"

namespace lianqi::march {

Message terrainLabel(Terrain terrain) {
    return std::array{"march|Plain"_msg, "march|Grass"_msg, "march|Swamp"_msg,
                      "march|Wall"_msg}[static_cast<int>(terrain)];
}

std::array<Message, gridNames.size()> gridLabels() {
    return {"Four ways"_msg, "Eight ways"_msg, "Hexes"_msg};
}

void drawLegend(ui::Canvas& canvas, Rect strip, Grid grid) {
    for (const Terrain terrain : {Terrain::Plain, Terrain::Grass, Terrain::Swamp}) {
        Rect entry = strip.column(static_cast<int>(terrain), 3);
        const Map sample({std::string{symbolOf(terrain)}}, grid);
        MapView::fitted(canvas, sample, entry.cutLeft(entry.height)).drawTerrain();
        canvas.text(terrainLabel(terrain), entry.cutTop(entry.height / 2).moved({0, 3}),
                    {.size = 14, .color = theme::quiet});
        canvas.text(grid == Grid::Square8 ? Message::verbatim(fmt::format("{}  ↗{}", entryCost(terrain),
                                                                          entryCost(terrain, true)))
                                          : Message::verbatim(std::to_string(entryCost(terrain))),
                    entry.moved({0, -3}), {.size = 17, .bold = true});
    }
}

} // namespace lianqi::march
