#include "game/junqi/board/corners.hpp"

namespace lianqi::junqi {
namespace {

constexpr double margin = 22;
constexpr Point cardSize{184, 60};

} // namespace

Corners::Corners(Rect window, Seat bottom) : map(window.inset(cardSize.x + margin + 4, 5), bottom) {
    const Point middle = map.at(*stationAt(Cell{gridSide / 2, gridSide / 2}));
    const Point reach = map.pitch() * 2.5 + Point{26, 24};
    // In a wide window the panels stay near the board, rather than stretch.
    const double width = std::min(middle.x - reach.x - margin, 520.0);
    const double height = std::min(middle.y - reach.y - margin, 300.0);
    const double left = middle.x - reach.x - width;
    const double right = middle.x + reach.x;
    const double low = middle.y + reach.y;
    const double lowHeight = std::min(window.bottom() - margin - low, 300.0);
    header = {margin, margin, middle.x - reach.x - margin, cardSize.y};
    topRight = {right, middle.y - reach.y - height, width, height};
    const double underHeader = std::max(header.bottom() + theme::gap, topRight.y);
    topLeft = {left, underHeader, width, topRight.bottom() - underHeader};
    bottomLeft = {left, low, width, lowHeight};
    bottomRight = {right, low, width, lowHeight};
}

Rect Corners::cardOf(Seat seat) const {
    const double level = map.at(stationAt(seatAfter(map.bottom()), 0, 2)).y - cardSize.y / 2;
    const std::array<Point, 4> places{
        {{bottomRight.x, bottomRight.bottom() - cardSize.y},
         {map.bounds().right() + 12, level},
         {header.right() - cardSize.x, std::max(header.y, topLeft.y - cardSize.y - theme::gap)},
         {map.bounds().x - 12 - cardSize.x, level}}};
    const Point place = places[placesBetween(map.bottom(), seat)];
    return {place.x, place.y, cardSize.x, cardSize.y};
}

Rect drawPanel(ui::Canvas& canvas, Rect rect, const Message& title) {
    canvas.fill(rect, theme::panel, theme::panelRadius);
    Rect inside = rect.inset(16, 10);
    canvas.text(title, inside.cutTop(24, 4), {.size = 15, .color = theme::quiet});
    return inside;
}

void buttonGrid(ui::Ui& ui, Rect& area, int columns, std::span<const ui::Button> buttons) {
    constexpr double gap = 8;
    const int count = static_cast<int>(buttons.size());
    const int rows = (count + columns - 1) / columns;
    Rect grid = area.cutBottom(rows * (theme::buttonHeight + gap) - gap, gap);
    for (int first = 0; first < count; first += columns) {
        const Rect row = grid.cutTop(theme::buttonHeight, gap);
        const int inRow = std::min(columns, count - first);
        for (int column = 0; column < inRow; ++column) {
            ui::button(ui, row.column(column, inRow, gap), buttons[first + column]);
        }
    }
}

void drawChoices(ui::Ui& ui, Rect area, const Message& title, const std::string& key,
                 std::span<const Message> choices, int chosen, const ui::OnNumber& choose) {
    ui::segmented(ui, area.cutBottom(theme::buttonHeight, 2), choices, chosen, choose);
    const Rect strip = area.cutBottom(26).inset(6, 0);
    ui.canvas.text(title, strip, {.size = 15, .color = theme::quiet});
    ui.canvas.text(Message::verbatim(key), strip, {.size = 14, .color = theme::quiet, .align = Align::Right});
    ui.shortcut(key, [choose, next = (chosen + 1) % static_cast<int>(choices.size())] { choose(next); });
}

} // namespace lianqi::junqi
