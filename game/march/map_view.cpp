#include "game/march/map_view.hpp"

#include <numbers>

#include <fmt/format.h>

#include "game/march/terrain_art.hpp"

namespace lianqi::march {
namespace {

/// In cells.
constexpr double margin = 0.3;
/// The camp, the flag and the marcher stay this large, however small the cells are.
constexpr double leastTokenSize = 18;

double rowPitchOf(Grid grid) {
    return grid == Grid::Hex ? std::numbers::sqrt3 / 2 : 1;
}

/// From the first cell's middle to the farthest.
Point spanOf(const Map& map) {
    return {map.width() - (map.grid() == Grid::Hex && map.height() > 1 ? 0.5 : 1),
            (map.height() - 1) * rowPitchOf(map.grid())};
}

int nearest(double value) {
    return static_cast<int>(std::floor(value + 0.5));
}

} // namespace

Point MapView::extentOf(const Map& map) {
    return spanOf(map) + Point{1 + 2 * margin, 1 + 2 * margin};
}

MapView MapView::fitted(ui::Canvas& canvas, const Map& map, Rect area) {
    const Point extent = extentOf(map);
    const double cell = std::min({area.width / extent.x, area.height / extent.y, largestCell});
    return {canvas, map, Rect::around(area.center(), extent * cell)};
}

MapView::MapView(ui::Canvas& canvas, const Map& map, Rect place)
    : canvas_(canvas),
      map_(map),
      cell_(place.width / extentOf(map).x),
      rowPitch_(cell_ * rowPitchOf(map.grid())) {
    // Whole pixels make the gaps even, but on a large map what they leave over would add up.
    if (!isLarge() && cell_ * canvas.scale() >= 8) {
        cell_ = std::floor(cell_ * canvas.scale() + 0.01) / canvas.scale();
        rowPitch_ = std::round(cell_ * rowPitchOf(map.grid()) * canvas.scale()) / canvas.scale();
    }
    origin_ = place.center() - Point{spanOf(map).x * cell_ + 0.01, (map.height() - 1) * rowPitch_ + 0.01} / 2;
}

double MapView::shiftOf(int row) const {
    return map_.grid() == Grid::Hex && (row & 1) != 0 ? 0.5 : 0;
}

Point MapView::centerOf(Cell cell) const {
    return origin_ + Point{(cell.column + shiftOf(cell.row)) * cell_, cell.row * rowPitch_};
}

std::vector<Point> MapView::centersOf(std::span<const Cell> cells) const {
    std::vector<Point> points(cells.size());
    std::ranges::transform(cells, points.begin(), [&](Cell cell) { return centerOf(cell); });
    return points;
}

Rect MapView::bounds() const {
    return {origin_.x - cell_ / 2, origin_.y - rowPitch_ / 2, (spanOf(map_).x + 1) * cell_,
            map_.height() * rowPitch_};
}

Cell MapView::nearestCell(Point point) const {
    const auto nearestIn = [&](int row) {
        return Cell{row, nearest((point.x - origin_.x) / cell_ - shiftOf(row))};
    };
    const int above = static_cast<int>(std::floor((point.y - origin_.y) / rowPitch_));
    return std::ranges::min({nearestIn(above), nearestIn(above + 1)}, {},
                            [&](Cell each) { return (centerOf(each) - point).length(); });
}

std::optional<Cell> MapView::cellAt(Point point) const {
    const Cell cell = nearestCell(point);
    return map_.contains(cell) ? std::optional(cell) : std::nullopt;
}

bool MapView::isLarge() const {
    return std::max(map_.width(), map_.height()) > 48;
}

bool MapView::detailed() const {
    return cell_ >= (isLarge() ? 9 : 4);
}

std::pair<Cell, Cell> MapView::rangeIn(Rect area) const {
    area = area.moved(origin_ * -1);
    const auto within = [&](double x, double y, int beyond) {
        return Cell{std::clamp(nearest(y / rowPitch_) + beyond, 0, map_.height()),
                    std::clamp(nearest(x / cell_) + beyond, 0, map_.width())};
    };
    return {within(area.x, area.y, -1), within(area.right(), area.bottom(), 2)};
}

void MapView::forEachIn(Rect area, const std::function<void(Cell)>& visit) const {
    const auto [first, past] = rangeIn(area);
    for (Cell cell = first; cell.row < past.row; ++cell.row) {
        for (cell.column = first.column; cell.column < past.column; ++cell.column) {
            visit(cell);
        }
    }
}

void MapView::forEachVisible(const std::function<void(Cell)>& visit) const {
    forEachIn(canvas_.visible(), visit);
}

Sprite MapView::bake(const std::string& key, double size, const std::function<void(Pen&)>& paint) const {
    return canvas_.bake(fmt::format("march {} {}", key, map_.grid() == Grid::Hex), artSize * size,
                        [&](Pen& pen) { pen.transformed(artSize * size / 2, size, 0, [&] { paint(pen); }); });
}

void MapView::drawToken(const std::string& key, Point center, void (*paint)(Pen&)) const {
    if (!detailed()) {
        canvas_.disc(center, leastTokenSize * 0.78, theme::ink);
        canvas_.disc(center, leastTokenSize * 0.7, theme::white);
    }
    canvas_.draw(bake(key, std::max(cell_, leastTokenSize), paint), center);
}

void MapView::drawLandmarks() const {
    if (map_.start()) {
        drawToken("camp", centerOf(*map_.start()), paintCamp);
    }
    if (map_.end()) {
        drawToken("flag", centerOf(*map_.end()), paintFlag);
    }
}

void MapView::drawAll() const {
    drawTerrain();
    drawLandmarks();
}

void MapView::drawMarcher(Point center) const {
    drawToken("marcher", center, paintMarcher);
}

RouteLine MapView::routeLine() const {
    return RouteLine(canvas_.visible().inset(-2 * std::max(cell_, 4.0)));
}

void MapView::drawRoute(const RouteLine& line, Color color) const {
    const double width = std::max(2.5, cell_ * 0.13);
    for (const auto& stretch : line.stretches()) {
        canvas_.line(stretch, width * 1.3 + 2, theme::ink.faded(0.85));
    }
    for (const auto& stretch : line.stretches()) {
        canvas_.line(stretch, width, color);
    }
}

void MapView::drawRoute(std::span<const Point> points, Color color) const {
    RouteLine line = routeLine();
    for (const Point point : points) {
        line.add(point);
    }
    drawRoute(line, color);
}

void MapView::veil(std::span<const Cell> cells, Color color) const {
    const Sprite sprite =
        bake("veil", cell_, [&](Pen& pen) { traceCell(pen, map_.grid(), 0.98, 0.01).fill(theme::white); });
    for (const Cell cell : cells) {
        canvas_.draw(sprite, centerOf(cell), {color});
    }
}

void MapView::frame(std::span<const Cell> cells, Color color) const {
    const Sprite sprite = bake("frame", std::max(cell_, 10.0), [&](Pen& pen) {
        traceCell(pen, map_.grid(), 0.88, 0.01).stroke(theme::black.faded(0.6), 0.12);
        traceCell(pen, map_.grid(), 0.88, 0.01).stroke(theme::white, 0.07);
    });
    for (const Cell cell : cells) {
        canvas_.draw(sprite, centerOf(cell), {color});
    }
}

} // namespace lianqi::march
