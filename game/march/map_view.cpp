#include "game/march/map_view.hpp"

#include <numbers>
#include <utility>

#include <fmt/format.h>

#include "engine/core/random.hpp"
#include "game/march/terrain_art.hpp"

namespace lianqi::march {
namespace {

/// In cells.
constexpr double margin = 0.3;
constexpr int mostDetailedCells = 9000;
/// The camp, the flag and the marcher stay this large, however small the cells are.
constexpr double leastTokenSize = 18;
constexpr double leastBend = 4;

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

/// A depth-first route can have 100,000 steps. This keeps only what shows.
std::vector<std::vector<Point>> stretchesInSight(std::span<const Point> points, Rect sight) {
    std::vector<std::vector<Point>> stretches;
    bool joined = false;
    for (const Point& point : points) {
        if (!sight.contains(point)) {
            joined = false;
        } else if (!std::exchange(joined, true)) {
            stretches.push_back({point});
        } else if ((point - stretches.back().back()).length() >= leastBend || &point == &points.back()) {
            stretches.back().push_back(point);
        }
    }
    return stretches;
}

std::uint32_t pixelOf(Color color) {
    std::uint32_t pixel = 0;
    for (const double part : {1.0, color.red, color.green, color.blue}) {
        pixel = pixel << 8U | nearest(part * color.alpha * 255);
    }
    return pixel;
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
    if (std::max(map.width(), map.height()) <= 48 && cell_ * canvas.scale() >= 8) {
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

std::pair<Cell, Cell> MapView::visibleRange() const {
    const Rect sight = canvas_.visible().moved(origin_ * -1);
    const auto within = [&](double x, double y, int beyond) {
        return Cell{std::clamp(nearest(y / rowPitch_) + beyond, 0, map_.height()),
                    std::clamp(nearest(x / cell_) + beyond, 0, map_.width())};
    };
    return {within(sight.x, sight.y, -1), within(sight.right(), sight.bottom(), 2)};
}

bool MapView::detailed() const {
    const auto [first, past] = visibleRange();
    return cell_ >= 4 && (past.row - first.row) * (past.column - first.column) <= mostDetailedCells;
}

void MapView::forEachVisible(const std::function<void(Cell)>& visit) const {
    const auto [first, past] = visibleRange();
    for (Cell cell = first; cell.row < past.row; ++cell.row) {
        for (cell.column = first.column; cell.column < past.column; ++cell.column) {
            visit(cell);
        }
    }
}

void MapView::wash(std::span<const Color> palette, const std::function<int(Cell)>& pick) const {
    const Rect whole = bounds();
    const Rect sight = whole.overlap(canvas_.visible());
    std::vector<std::uint32_t> pixels(palette.size());
    std::ranges::transform(palette, pixels.begin(), pixelOf);
    // A pixel for each unit is fine enough, and costs the same on any screen.
    const double fineness = std::min(1.0, canvas_.scale());
    platform::Picture picture(nearest(sight.width * fineness), nearest(sight.height * fineness));
    const double across = sight.width / picture.width / cell_;
    int lastRow = -1;
    for (int y = 0; y < picture.height; ++y) {
        const auto line = picture.pixels.begin() + y * picture.width;
        const int row =
            static_cast<int>((sight.y - whole.y + (y + 0.5) * sight.height / picture.height) / rowPitch_);
        if (row == lastRow) {
            std::copy(line - picture.width, line, line);
            continue;
        }
        lastRow = row;
        // Counted from one cell further left, so that it is never negative and truncating rounds down.
        const double left = (sight.x - whole.x) / cell_ - shiftOf(row) + across / 2 + 1;
        int lastColumn = -2;
        std::uint32_t pixel = 0;
        for (int x = 0; x < picture.width; ++x) {
            if (const Cell cell{row, static_cast<int>(left + x * across) - 1}; cell.column != lastColumn) {
                lastColumn = cell.column;
                pixel = map_.contains(cell) ? pixels[pick(cell)] : 0;
            }
            line[x] = pixel;
        }
    }
    canvas_.stretch(std::make_shared<const platform::Picture>(std::move(picture)), sight);
}

Sprite MapView::bake(const std::string& key, double size, const std::function<void(Pen&)>& paint) const {
    return canvas_.bake(fmt::format("march {} {}", key, map_.grid() == Grid::Hex), artSize * size,
                        [&](Pen& pen) { pen.transformed(artSize * size / 2, size, 0, [&] { paint(pen); }); });
}

void MapView::drawTerrain() const {
    using enum Terrain;
    if (!detailed()) {
        wash(std::array{colorOf(Plain), colorOf(Grass), colorOf(Swamp), colorOf(Wall).darker(0.4)},
             [&](Cell cell) { return static_cast<int>(map_.at(cell)); });
        return;
    }
    std::array<std::array<Sprite, terrainVariants>, terrainSymbols.size()> sprites;
    forEachVisible([&](Cell cell) {
        const Terrain terrain = map_.at(cell);
        const auto variant = static_cast<int>(scrambled(cell.row * maxSide + cell.column) % terrainVariants);
        Sprite& sprite = sprites[static_cast<int>(terrain)][variant];
        if (!sprite) {
            sprite = bake(fmt::format("{}{}", symbolOf(terrain), variant), cell_,
                          [&](Pen& pen) { paintTerrain(pen, map_.grid(), terrain, variant); });
        }
        canvas_.draw(sprite, centerOf(cell));
    });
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

void MapView::drawRoute(std::span<const Point> points, Color color) const {
    const double width = std::max(2.5, cell_ * 0.13);
    const auto stretches = stretchesInSight(points, canvas_.visible().inset(-2 * cell_ - 2 * leastBend));
    for (const auto& stretch : stretches) {
        canvas_.line(stretch, width * 1.3 + 2, theme::ink.faded(0.85));
    }
    for (const auto& stretch : stretches) {
        canvas_.line(stretch, width, color);
    }
}

void MapView::veil(Cell cell, Color color) const {
    canvas_.draw(
        bake("veil", cell_, [&](Pen& pen) { traceCell(pen, map_.grid(), 0.98, 0.01).fill(theme::white); }),
        centerOf(cell), {color});
}

void MapView::frame(Cell cell, Color color) const {
    const auto paint = [&](Pen& pen) {
        traceCell(pen, map_.grid(), 0.88, 0.01).stroke(theme::black.faded(0.6), 0.12);
        traceCell(pen, map_.grid(), 0.88, 0.01).stroke(theme::white, 0.07);
    };
    canvas_.draw(bake("frame", std::max(cell_, 10.0), paint), centerOf(cell), {color});
}

} // namespace lianqi::march
