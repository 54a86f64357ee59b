#pragma once

#include "engine/march/map.hpp"
#include "game/march/route_line.hpp"
#include "game/ui/canvas.hpp"

namespace lianqi::march {

inline constexpr double largestCell = 92;

/// A map on the canvas: for play, the search, the editor, help and thumbnails. A frame costs what is on
/// screen, however large the map is. The map must outlive it.
class MapView {
public:
    /// In cells, with a margin.
    static Point extentOf(const Map& map);
    static MapView fitted(ui::Canvas& canvas, const Map& map, Rect area);

    /// `place` has the shape of the extent, and may reach far past the window.
    MapView(ui::Canvas& canvas, const Map& map, Rect place);

    double cell() const { return cell_; }
    Point centerOf(Cell cell) const;
    Rect rectOf(Cell cell) const { return Rect::around(centerOf(cell), {cell_, cell_}); }
    Rect bounds() const;
    /// It may be off the map.
    Cell nearestCell(Point point) const;
    std::optional<Cell> cellAt(Point point) const;
    std::vector<Point> centersOf(std::span<const Cell> cells) const;

    /// Whether the cells are large enough for each to have its own picture.
    bool detailed() const;
    void forEachVisible(const std::function<void(Cell)>& visit) const;
    /// For when it is not detailed: veils each cell in the colour that `pick` chooses.
    void wash(std::span<const Color> palette, const std::function<int(Cell)>& pick) const;

    void drawTerrain() const;
    /// The camp and the flag.
    void drawLandmarks() const;
    void drawAll() const;
    /// An empty one, for the caller to add to.
    RouteLine routeLine() const;
    void drawRoute(const RouteLine& line, Color color) const;
    void drawRoute(std::span<const Point> points, Color color) const;
    void drawMarcher(Point center) const;
    void veil(std::span<const Cell> cells, Color color) const;
    void frame(std::span<const Cell> cells, Color color) const;
    void frame(Cell cell, Color color) const { frame({&cell, 1}, color); }

private:
    bool isLarge() const;
    /// The first cell whose picture may touch `area`, and the one past the last.
    std::pair<Cell, Cell> rangeIn(Rect area) const;
    void forEachIn(Rect area, const std::function<void(Cell)>& visit) const;
    double shiftOf(int row) const;
    Sprite bake(const std::string& key, double size, const std::function<void(Pen&)>& paint) const;
    void drawToken(const std::string& key, Point center, void (*paint)(Pen&)) const;

    /// Each variant of each terrain, baked when it is first needed.
    using Stamps = std::vector<Sprite>;
    const Sprite& stampOf(int index, Stamps& stamps) const;
    void fillFlat(platform::Picture& picture, Rect area, std::span<const Color> palette,
                  const std::function<int(Cell)>& pick) const;
    std::string keyOfSheet(Rect area) const;
    platform::Picture paintSheet(Rect area, const Stamps& stamps) const;
    void drawSheets() const;

    ui::Canvas& canvas_;
    const Map& map_;
    double cell_;
    double rowPitch_;
    /// The middle of a1.
    Point origin_;
};

} // namespace lianqi::march
