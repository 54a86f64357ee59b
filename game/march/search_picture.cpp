#include "game/march/search_picture.hpp"

#include <fmt/format.h>

#include "game/march/legend.hpp"

namespace lianqi::march {
namespace {

/// Dark enough to show on swamp whether or not blue can be told from green.
constexpr Color closedColor = rgb(0x2c2496).faded(0.6);
constexpr Color openColor = rgb(0x8ff5cb);
constexpr double leastPointingCell = 20;
constexpr double leastNumberedCell = 30;

void markCells(const MapView& view, std::span<const Cell> cells, bool closed) {
    view.veil(cells, closed ? closedColor : rgb(0x0c5a48).faded(0.8));
    if (!closed) {
        view.frame(cells, openColor);
    }
}

Cell cellBefore(const RouteSearch& search, Cell cell) {
    return search.space().before(cell, search.visitOf(cell)->move);
}

/// Open cells show what they are ranked by. Closed ones point back the way that they were reached.
void drawVisits(ui::Canvas& canvas, const MapView& view, const Map& map, const RouteSearch& search) {
    std::vector<Cell> open;
    std::vector<Cell> closed;
    view.forEachVisible([&](Cell cell) {
        if (const std::optional<search::Visit> visit = search.visitOf(cell)) {
            (visit->closed ? closed : open).push_back(cell);
        }
    });
    markCells(view, closed, true);
    markCells(view, open, false);
    for (const Cell cell : closed) {
        if (cell != map.start() && view.cell() >= leastPointingCell) {
            canvas.line(std::array{view.centerOf(cell), view.centerOf(cellBefore(search, cell))},
                        view.cell() * 0.04, theme::ivory.faded(0.6));
        }
    }
    for (const Cell cell : open) {
        const std::optional<int> rank =
            search.strategy().rankOf(search.visitOf(cell)->cost, search.space().estimate(cell));
        if (rank && view.cell() >= leastNumberedCell) {
            canvas.text(Message::verbatim(std::to_string(*rank)), view.rectOf(cell).inset(view.cell() * 0.1),
                        {.size = view.cell() * 0.33, .bold = true, .align = Align::Center});
        }
    }
}

} // namespace

void drawSearch(ui::Canvas& canvas, const MapView& view, const Map& map, const RouteSearch& search) {
    view.drawTerrain();
    if (view.detailed()) {
        drawVisits(canvas, view, map, search);
    } else {
        view.wash(std::array{theme::black.faded(0), openColor, closedColor}, [&](Cell cell) {
            const std::optional<search::Visit> visit = search.visitOf(cell);
            return !visit ? 0 : visit->closed ? 2 : 1;
        });
    }
    if (search.verdict() != Verdict::Impossible) {
        RouteLine line = view.routeLine();
        for (Cell cell = search.current(); cell != map.start(); cell = cellBefore(search, cell)) {
            line.add(view.centerOf(cell));
        }
        line.add(view.centerOf(*map.start()));
        view.drawRoute(line, search.verdict() == Verdict::Solved ? theme::gold : theme::ivory);
        view.frame(search.current(), theme::gold);
    }
    view.drawLandmarks();
}

void drawSearchKey(ui::Canvas& canvas, Rect strip, Grid grid) {
    const Map sample({"."}, grid);
    for (const bool closed : {false, true}) {
        Rect entry = strip.column(static_cast<int>(closed), 2);
        const MapView view = MapView::fitted(canvas, sample, entry.cutLeft(entry.height));
        view.drawTerrain();
        markCells(view, std::array{Cell()}, closed);
        canvas.text(closed ? "Closed: expanded"_msg : "Open: waiting its turn"_msg, entry,
                    {.size = 16, .color = theme::quiet});
    }
}

Message accountOf(const Map& map, const RouteSearch& search, Cell cell) {
    Message place = "{} · {}"_msg(cellName(cell), terrainLabel(map.at(cell)));
    if (map.at(cell) == Terrain::Wall) {
        return place;
    }
    const int estimate = search.space().estimate(cell);
    const std::optional<search::Visit> visit = search.visitOf(cell);
    if (!visit) {
        return "{} · not reached · h {}"_msg(place, estimate);
    }
    const search::Strategy weighed{.weight = search.strategy().weight};
    const std::string factor = weighed.weight == search::fullWeight
                                   ? ""
                                   : fmt::format("{:.1f} × ", 1.0 * weighed.weight / search::fullWeight);
    return "{} · {}"_msg(place, fmt::format("f {} = g {} + {}h {}", *weighed.rankOf(visit->cost, estimate),
                                            visit->cost, factor, estimate));
}

} // namespace lianqi::march
