#include "game/march/help_pages.hpp"

#include "game/app/app.hpp"
#include "game/march/legend.hpp"
#include "game/march/search_picture.hpp"

namespace lianqi::march {
namespace {

const Rows lake{"..,,,...#", ".,~~~~,..", "S,~~~~~,E", ".,~~~~~..", "#.,~~,..#"};

void drawExample(ui::Canvas& canvas, Rect rect, const Map& map, search::Algorithm algorithm,
                 const Message& caption) {
    Route route = findRoute(map, {algorithm});
    route.cells.insert(route.cells.begin(), *map.start());
    canvas.text("{} · {}"_msg(caption, route.cost), rect.cutBottom(30), {.align = Align::Center});
    const MapView view = MapView::fitted(canvas, map, rect);
    view.drawTerrain();
    view.drawRoute(view.centersOf(route.cells),
                   algorithm == search::Algorithm::AStar ? theme::gold : theme::coral);
    view.drawLandmarks();
}

void drawCosts(ui::Canvas& canvas, Rect area) {
    area.cutBottom(16);
    drawLegend(canvas, Rect::around(area.cutTop(52).center(), {480, 52}), Grid::Square8);
    const Map map(lake, Grid::Square8);
    drawExample(canvas, area.column(0, 2, 24), map, search::Algorithm::Greedy, "Straight across"_msg);
    drawExample(canvas, area.column(1, 2, 24), map, search::Algorithm::AStar, "The cheapest"_msg);
}

void drawGrids(ui::Canvas& canvas, Rect area) {
    area = Rect::around(area.center(), {area.width, std::min(area.height - 16, 280.0)});
    for (int index = 0; index < std::ssize(gridNames); ++index) {
        const Map map({"S.,..", ".#,,.", "..~..", ",.~#.", "....E"}, static_cast<Grid>(index));
        drawExample(canvas, area.column(index, 3, 24), map, search::Algorithm::AStar, gridLabels()[index]);
    }
}

void drawHalfSearch(ui::Canvas& canvas, Rect area) {
    const Map map(lake, Grid::Square8);
    RouteSearch search(RouteSpace(map, *map.end()), *map.start());
    Budget budget = Budget::ofNodes(11);
    search.run(budget);
    drawSearchKey(canvas, Rect::around(area.cutBottom(56).center(), {480, 46}), map.grid());
    drawSearch(canvas, MapView::fitted(canvas, map, area), map, search);
}

} // namespace

std::vector<HelpPage> helpPages(App& app) {
    ui::Canvas& canvas = app.ui().canvas;
    return {
        {.title = "Drawing a route"_msg,
         .text =
             "Lead the army from the camp to the flag. Each step costs what the cell that you enter costs. The cheapest route earns three stars."_msg,
         .picture = [&canvas](Rect rect) { drawCosts(canvas, rect); },
         .keys = {{"Drag, or click"_msg, "Draw the route, or march straight to a cell"_msg},
                  {"Click the route"_msg, "Rub it out back to there"_msg},
                  {"Wheel, + and -"_msg, "Zoom; drag with the right button to pan"_msg}}},
        {.title = "Three grids"_msg,
         .text =
             "Square maps allow four ways or eight, and hex maps six. A diagonal step costs more, and cannot cut the corner of a wall."_msg,
         .picture = [&canvas](Rect rect) { drawGrids(canvas, rect); },
         .keys = {{"Arrows, W A S D"_msg, "Step up, left, down or right"_msg},
                  {Message::verbatim("Q E Z C"), "Step on a slant; the number pad works too"_msg},
                  {Message::verbatim("Backspace"), "Take a step back"_msg}}},
        {.title = "Watch the search"_msg,
         .text =
             "The computer keeps a frontier of open cells, and expands the most promising one until it takes the flag. For each cell, g is the cost so far, h is an estimate of the rest, and f is their sum."_msg,
         .picture = [&canvas](Rect rect) { drawHalfSearch(canvas, rect); },
         .keys = {{Message::verbatim("V"), "Watch the search on the map that you are playing"_msg},
                  {"Space, comma, full stop"_msg, "Play or pause, step back, step on"_msg},
                  {"Pointer, arrows"_msg, "Read a cell's f, g and h"_msg}}},
    };
}

} // namespace lianqi::march
