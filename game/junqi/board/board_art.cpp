#include "game/junqi/board/board_art.hpp"

#include <map>

#include <fmt/format.h>

namespace lianqi::junqi {
namespace {

constexpr Color plate = rgb(0x143534);
constexpr Color road = rgb(0x5c857e);
constexpr Color rail = rgb(0xb4c7b8);
constexpr Color brass = rgb(0xc9a15a);
constexpr Per<StationKind, Color, 3> floors{{plate, rgb(0x1f5450), plate.mixed(brass, 0.16)}};

class GroundPainter {
public:
    /// Without `lettered`, it leaves out what would be too small to read.
    GroundPainter(Pen& pen, const BoardMap& map, Language language, bool lettered)
        : pen_(pen), map_(map), row_(map.pitch().y), language_(language), lettered_(lettered) {}

    void paint() {
        paintPlate();
        paintLinks();
        for (Station station = 0; station < stationCount; ++station) {
            paintStation(station);
        }
        if (lettered_) {
            paintCoordinates();
        }
    }

private:
    Rect between(Station one, Station other) const {
        const Point span = map_.at(one) - map_.at(other);
        return Rect::around(lerp(map_.at(one), map_.at(other), 0.5),
                            Point{std::abs(span.x), std::abs(span.y)} + map_.pitch());
    }

    void paintPlate() {
        const auto cross = [&](double margin) -> Pen& {
            for (const Seat seat : {Seat::South, Seat::East}) {
                const Rect arm = between(stationAt(seat, 5, 0), stationAt(opposite(seat), 5, 0));
                pen_.box(arm.inset(-margin), row_ * 0.25);
            }
            const Point middle =
                lerp(map_.at(stationAt(Seat::South, 0, 2)), map_.at(stationAt(Seat::North, 0, 2)), 0.5);
            return pen_.box(Rect::around(middle, map_.pitch() * 5.7).inset(-margin), row_ * 0.3);
        };
        cross(row_ * 0.055).fill(plate.lighter(0.1));
        cross(row_ * 0.03).fill(plate);
        for (const Seat seat : allSeats) {
            pen_.box(between(stationAt(seat, 0, 0), stationAt(seat, 5, 4)), row_ * 0.22)
                .fill(colorOf(seat).faded(0.07));
        }
    }

    void paintLinks() {
        const auto trace = [&](bool railways) -> Pen& {
            for (const Link& link : links) {
                if ((link.kind != LinkKind::Road) == railways) {
                    pen_.line(map_.pathOf({link.first, link.second}));
                }
            }
            return pen_;
        };
        trace(false).stroke(road, row_ * 0.028);
        trace(true).stroke(lettered_ ? rail : road, row_ * 0.135);
        if (lettered_) {
            trace(true).strokeDashed(plate, row_ * 0.075, row_ * 0.125, row_ * 0.125);
        }
    }

    void paintStation(Station station) {
        const Point at = map_.at(station);
        const StationKind kind = stations[station].kind;
        const auto shape = [&]() -> Pen& {
            if (kind == StationKind::Camp) {
                return pen_.circle(at, row_ * 0.5);
            }
            return kind == StationKind::Headquarters
                       ? pen_.box(map_.cellOf(station).inset(row_ * 0.01, row_ * 0.03), row_ * 0.26)
                       : pen_.box(Rect::around(at, Point{0.56, 0.4} * row_), row_ * 0.1);
        };
        shape().fill(floors[kind]);
        shape().stroke(kind == StationKind::Headquarters ? brass : road.lighter(0.25), row_ * 0.03);
        if (!lettered_ || kind == StationKind::Post) {
            return;
        }
        const bool chinese = language_ == Language::Chinese;
        if (kind == StationKind::Camp) {
            pen_.text(chinese ? "行营" : "Camp", at, {.size = row_ * (chinese ? 0.3 : 0.27)}, theme::quiet);
        } else {
            pen_.text(chinese ? "大本营" : "HQ", at, {.size = row_ * 0.29}, brass);
        }
    }

    /// Under each column, and left of each row.
    void paintCoordinates() {
        std::map<int, Station> lowest;
        std::map<int, Station> leftmost;
        for (Station station = 0; station < stationCount; ++station) {
            const Cell offset = map_.offsetOf(station);
            Station& low = lowest.try_emplace(offset.column, station).first->second;
            low = offset.row > map_.offsetOf(low).row ? station : low;
            Station& left = leftmost.try_emplace(offset.row, station).first->second;
            left = offset.column < map_.offsetOf(left).column ? station : left;
        }
        const bool sideways = map_.bottom() == Seat::East || map_.bottom() == Seat::West;
        const auto label = [&](Station station, bool letter, Point away) {
            const std::string name = stationName(station);
            pen_.text(letter ? name.substr(0, 1) : name.substr(1), map_.at(station) + away * row_,
                      {.size = row_ * 0.24}, theme::quiet.faded(0.75));
        };
        for (const auto& [column, station] : lowest) {
            label(station, !sideways, {0, 0.7});
        }
        for (const auto& [row, station] : leftmost) {
            label(station, sideways, {-0.78, 0});
        }
    }

    Pen& pen_;
    const BoardMap& map_;
    double row_;
    Language language_;
    bool lettered_;
};

} // namespace

/// Baked in tiles, so that a board which is zoomed far in costs only what is on screen.
void drawGround(ui::Canvas& canvas, const BoardMap& map) {
    constexpr double leastLetteredRow = 24;
    constexpr int tilePixels = 1024;
    const double scale = canvas.scale();
    const Language language = canvas.translator().language();
    const Rect whole = map.bounds().inset(-map.pitch().y * 0.3, 0);
    const Point origin{std::round(whole.x * scale), std::round(whole.y * scale)};
    const int width = static_cast<int>(std::ceil(whole.width * scale));
    const int height = static_cast<int>(std::ceil(whole.height * scale));
    for (int top = 0; top < height; top += tilePixels) {
        for (int left = 0; left < width; left += tilePixels) {
            const Point offset = Point{1.0 * left, 1.0 * top} / scale;
            const Rect tile{origin.x / scale + offset.x, origin.y / scale + offset.y,
                            std::min(tilePixels, width - left) / scale,
                            std::min(tilePixels, height - top) / scale};
            const auto paint = [&](Pen& pen) {
                const BoardMap local(map.bounds().moved((whole.corner() + offset) * -1), map.bottom());
                GroundPainter(pen, local, language, map.pitch().y >= leastLetteredRow).paint();
            };
            if (!tile.overlap(canvas.visible()).empty()) {
                // Baked at once, since a board that came in patches would look broken.
                const std::string key = fmt::format("junqi ground {} {} {} {} {}", seatNames[map.bottom()],
                                                    static_cast<int>(language), width, left, top);
                canvas.draw(canvas.bake(key, tile.size(), paint), tile.center());
            }
        }
    }
}

void drawAtRest(ui::Canvas& canvas, const BoardMap& map, const View& view) {
    for (const Station station : view.occupancy.all()) {
        drawPiece(canvas, *view.at(station), map.at(station), map.pieceWidth());
    }
}

void drawStill(ui::Canvas& canvas, const BoardMap& map, const View& view) {
    drawGround(canvas, map);
    drawAtRest(canvas, map, view);
}

void drawThumbnail(ui::Canvas& canvas, Rect rect, const View& view) {
    if (view.standing.mode != Mode::Puzzle || view.occupancy.all().empty()) {
        drawStill(canvas, BoardMap(rect, Seat::South), view);
        return;
    }
    constexpr double largestRow = 22;
    canvas.fill(rect, theme::well, theme::radius);
    canvas.clipped(rect.inset(3), [&] {
        drawStill(canvas, BoardMap::closeUp(rect.inset(3), view.occupancy.all(), largestRow), view);
    });
}

void drawBlanks(ui::Canvas& canvas, const BoardMap& map, const StationSet& wiped) {
    for (const Station station : wiped&(camps | headquarters)) {
        const Point size{camps.contains(station) ? 0.82 : 0.94, 0.38};
        canvas.fill(Rect::around(map.at(station), size * map.pitch().y), floors[stations[station].kind]);
    }
}

void drawRing(ui::Canvas& canvas, const BoardMap& map, Station station, Color color) {
    const double width = map.pieceWidth();
    canvas.outline(pieceRect(map.at(station), width).inset(-width * 0.07), color, width * 0.2, width * 0.055);
}

void drawStart(ui::Canvas& canvas, const BoardMap& map, Station station, Color color) {
    canvas.disc(map.at(station), map.pieceWidth() * 0.17, color);
    canvas.disc(map.at(station), map.pieceWidth() * 0.08, theme::tableDark);
}

void drawHalo(ui::Canvas& canvas, const BoardMap& map, Station station, Color color) {
    const double width = map.pieceWidth();
    canvas.glow(pieceRect(map.at(station), width), color, width * 0.15, width * 0.4);
    // Its middle shows while the piece is dragged away.
    canvas.fill(pieceRect(map.at(station), width).inset(1), plate, width * 0.14);
}

void drawTargets(ui::Canvas& canvas, const BoardMap& map, const View& view, Station from) {
    for (const Station target : view.targets(from)) {
        if (view.occupancy.isEmpty(target)) {
            canvas.disc(map.at(target), map.pieceWidth() * 0.14, theme::mint);
        } else {
            drawRing(canvas, map, target, theme::coral);
            drawArrowheads(canvas, map.at(target), map.pieceWidth());
        }
    }
}

} // namespace lianqi::junqi
