// How a map's ground is drawn.

#include <fmt/format.h>

#include "engine/core/random.hpp"
#include "game/march/map_view.hpp"
#include "game/march/terrain_art.hpp"

namespace lianqi::march {
namespace {

using platform::Picture;

/// In pixels.
constexpr int sheetSide = 256;
constexpr int stampCount = terrainVariants * terrainSymbols.size();

int pixelsIn(double length, double scale) {
    return static_cast<int>(std::lround(length * scale));
}

std::uint32_t pixelOf(Color color) {
    std::uint32_t pixel = 0;
    for (const double part : {1.0, color.red, color.green, color.blue}) {
        pixel = pixel << 8U | pixelsIn(part * color.alpha, 255);
    }
    return pixel;
}

/// Two channels at a time.
std::uint32_t over(std::uint32_t top, std::uint32_t under) {
    constexpr std::uint32_t mask = 0xff00ff;
    const std::uint32_t through = 256 - (top >> 24U);
    return top + (((under & mask) * through >> 8U & mask) | ((under >> 8U & mask) * through & ~mask));
}

/// Cairo's cost for each call would be most of the work, with stamps this small.
void press(Picture& sheet, const Picture& stamp, Point center) {
    const int left = pixelsIn(center.x - stamp.width / 2.0, 1);
    const int top = pixelsIn(center.y - stamp.height / 2.0, 1);
    const int right = std::min(left + stamp.width, sheet.width);
    for (int y = std::max(top, 0); y < std::min(top + stamp.height, sheet.height); ++y) {
        const std::uint32_t* from = &stamp.pixels[(y - top) * stamp.width];
        std::uint32_t* to = &sheet.pixels[y * sheet.width];
        for (int x = std::max(left, 0); x < right; ++x) {
            to[x] = over(from[x - left], to[x]);
        }
    }
}

int stampIndexOf(const Map& map, Cell cell) {
    return static_cast<int>(map.at(cell)) * terrainVariants +
           static_cast<int>(scrambled(cell.row * maxSide + cell.column) % terrainVariants);
}

} // namespace

const Sprite& MapView::stampOf(int index, Stamps& stamps) const {
    if (!stamps[index]) {
        stamps[index] = bake(std::to_string(index), cell_, [&](Pen& pen) {
            paintTerrain(pen, map_.grid(), static_cast<Terrain>(index / terrainVariants),
                         index % terrainVariants);
        });
    }
    return stamps[index];
}

void MapView::fillFlat(Picture& picture, Rect area, std::span<const Color> palette,
                       const std::function<int(Cell)>& pick) const {
    std::vector<std::uint32_t> pixels(palette.size());
    std::ranges::transform(palette, pixels.begin(), pixelOf);
    area = area.moved(bounds().corner() * -1);
    const double across = area.width / picture.width / cell_;
    std::optional<int> lastRow;
    for (int y = 0; y < picture.height; ++y) {
        const auto line = picture.pixels.begin() + y * picture.width;
        const auto row =
            static_cast<int>(std::floor((area.y + (y + 0.5) * area.height / picture.height) / rowPitch_));
        if (row == lastRow) {
            std::copy(line - picture.width, line, line);
            continue;
        }
        lastRow = row;
        // Counted from further left, so that it is never negative and truncating rounds down.
        const double left = area.x / cell_ - shiftOf(row) + across / 2 + maxSide;
        int lastColumn = -maxSide;
        std::uint32_t pixel = 0;
        for (int x = 0; x < picture.width; ++x) {
            if (const Cell cell{row, static_cast<int>(left + x * across) - maxSide};
                cell.column != lastColumn) {
                lastColumn = cell.column;
                pixel = map_.contains(cell) ? pixels[pick(cell)] : 0;
            }
            line[x] = pixel;
        }
    }
}

void MapView::wash(std::span<const Color> palette, const std::function<int(Cell)>& pick) const {
    const Rect sight = bounds().overlap(canvas_.visible());
    // It is painted anew for each frame, so it is no finer than a veil needs to be, on any screen.
    const double fineness = std::min(0.6, canvas_.scale());
    Picture picture(pixelsIn(sight.width, fineness), pixelsIn(sight.height, fineness));
    fillFlat(picture, sight, palette, pick);
    canvas_.stretch(std::make_shared<const Picture>(std::move(picture)), sight);
}

std::string MapView::keyOfSheet(Rect area) const {
    const auto [first, past] = rangeIn(area);
    std::uint64_t digest = 0;
    for (int row = first.row; row < past.row; ++row) {
        const std::span cells = map_.row(row).subspan(first.column, past.column - first.column);
        digest = scrambled(digest) ^
                 std::hash<std::string_view>()({reinterpret_cast<const char*>(cells.data()), cells.size()});
    }
    return fmt::format("march sheet {} {} {} {} {:.7f} {} {} {}", map_.grid() == Grid::Hex, map_.width(),
                       map_.height(), canvas_.scale(), cell_, area.x, area.y, digest);
}

Picture MapView::paintSheet(Rect area, const Stamps& stamps) const {
    const double scale = canvas_.scale();
    Picture sheet(pixelsIn(area.width, scale), pixelsIn(area.height, scale));
    // Cells that are not whole pixels have uneven gaps, which a ground of their own colour hides.
    const double shade = detailed() ? 0.4 : 0;
    using enum Terrain;
    fillFlat(sheet, area,
             std::array{colorOf(Plain).darker(shade), colorOf(Grass).darker(shade),
                        colorOf(Swamp).darker(shade), colorOf(Wall).darker(0.25)},
             [&](Cell cell) { return static_cast<int>(map_.at(cell)); });
    if (detailed()) {
        forEachIn(area, [&](Cell cell) {
            press(sheet, *stamps[stampIndexOf(map_, cell)], (centerOf(cell) - area.corner()) * scale);
        });
    }
    return sheet;
}

// The map is cut into square sheets, which the canvas keeps under a digest of their cells. So a frame is a
// few dozen sprites, panning paints only the sheets that come into sight, and an edit only those that it
// touches.
void MapView::drawSheets() const {
    Stamps stamps(stampCount);
    for (int index = 0; index < stampCount && detailed(); ++index) {
        stampOf(index, stamps); // In every frame, or the canvas would let go of them between two new sheets.
    }
    const double scale = canvas_.scale();
    MapView still = *this; // With its top left corner at the origin, wherever the map has been panned to.
    still.origin_ = artSize * cell_ / 2;
    const Point shift = origin_ - still.origin_;
    const Point corner = Point{std::round(shift.x * scale), std::round(shift.y * scale)} / scale;
    const Point size = still.bounds().size() + (artSize - Point{1, 0.5}) * cell_;
    const Rect whole{0, 0, std::ceil(size.x * scale) / scale, std::ceil(size.y * scale) / scale};
    const Rect sight = whole.overlap(canvas_.visible().moved(corner * -1));
    const double side = sheetSide / scale;
    for (auto row = static_cast<int>(sight.y / side); row * side < sight.bottom() && !sight.empty(); ++row) {
        for (auto column = static_cast<int>(sight.x / side); column * side < sight.right(); ++column) {
            const Rect area = whole.overlap({column * side, row * side, side, side});
            canvas_.art(still.keyOfSheet(area), area.moved(corner), [&](Pen& pen) {
                pen.picture(still.paintSheet(area, stamps), {0, 0, area.width, area.height});
            });
        }
    }
}

void MapView::drawTerrain() const {
    if (isLarge() || !detailed()) {
        return drawSheets();
    }
    Stamps stamps(stampCount);
    forEachVisible(
        [&](Cell cell) { canvas_.draw(stampOf(stampIndexOf(map_, cell), stamps), centerOf(cell)); });
}

} // namespace lianqi::march
