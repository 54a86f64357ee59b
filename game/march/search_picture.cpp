#include "game/march/search_picture.hpp"

#include <fmt/format.h>

#include "game/march/legend.hpp"

namespace lianqi::march {
namespace {

constexpr Color closedColor = rgb(0x3a45c8).faded(0.55);
constexpr Color openColor = rgb(0x8ff5cb);
constexpr double leastNumberedCell = 30;

void markCell(const MapView& view, Cell cell, bool closed) {
    view.veil(cell, closed ? closedColor : rgb(0x0c5a48).faded(0.8));
    if (!closed) {
        view.frame(cell, openColor);
    }
}

/// Open cells show what they are ranked by. Closed ones point back the way that they were reached.
void drawVisits(ui::Canvas& canvas, const MapView& view, const Map& map, const RouteSearch& search) {
    const auto forEachVisit = [&](const auto& draw) {
        view.forEachVisible([&](Cell cell) {
            if (const std::optional<search::Visit> visit = search.visitOf(cell)) {
                draw(cell, *visit);
            }
        });
    };
    forEachVisit([&](Cell cell, const search::Visit& visit) { markCell(view, cell, visit.closed); });
    if (view.cell() < leastNumberedCell / 2) {
        return;
    }
    forEachVisit([&](Cell cell, const search::Visit& visit) {
        if (visit.closed && cell != map.start()) {
            canvas.line(view.centersOf(std::array{cell, search.space().before(cell, visit.move)}),
                        view.cell() * 0.04, theme::ivory.faded(0.6));
        }
        const std::optional<int> rank = search.strategy().rankOf(visit.cost, search.space().estimate(cell));
        if (!visit.closed && rank && view.cell() >= leastNumberedCell) {
            canvas.text(Message::verbatim(std::to_string(*rank)), view.rectOf(cell).inset(view.cell() * 0.1),
                        {.size = view.cell() * 0.33, .bold = true, .align = Align::Center});
        }
    });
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
        std::vector<Cell> cells = cellsTo(search, search.current());
        cells.insert(cells.begin(), *map.start());
        const bool solved = search.verdict() == Verdict::Solved;
        view.drawRoute(view.centersOf(cells), solved ? theme::gold : theme::ivory);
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
        markCell(view, {}, closed);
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
