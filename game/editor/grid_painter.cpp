#include "game/editor/grid_painter.hpp"

#include <utility>

namespace lianqi {
namespace {

constexpr std::string_view strokeGesture = "stroke";
/// More marks than this point at nothing.
constexpr std::size_t mostMarks = 120;

void markFault(ui::Canvas& canvas, Rect rect) {
    canvas.outline(rect, theme::coral, rect.width / 6, std::clamp(rect.width / 14, 1.0, 4.0));
    ui::badge(canvas, {rect.right() - rect.width / 8, rect.y + rect.width / 8}, Message::verbatim("!"),
              theme::coral, std::min(rect.width / 5, 12.0));
}

} // namespace

void GridPainter::drawTools(ui::Form& form) {
    const std::array<ui::Button, 4> tools{
        {{.label = "Brush"_msg, .key = "B", .icon = ui::Icon::Brush},
         {.label = "Rectangle"_msg, .key = "R", .icon = ui::Icon::Rectangle},
         {.label = "Fill"_msg, .key = "F", .icon = ui::Icon::Bucket},
         {.label = "Pick"_msg, .key = "I", .icon = ui::Icon::Picker}}};
    const Rect strip = form.rest().cutTop(theme::buttonHeight, 8);
    for (int index = 0; index < std::ssize(tools); ++index) {
        ui::Button tool = tools[index];
        tool.action = [this, index] {
            end();
            tool_ = static_cast<Tool>(index);
        };
        tool.look = tool_ == static_cast<Tool>(index) ? ui::Look::Chosen : ui::Look::Plain;
        ui::button(form.ui(), strip.column(index, tools.size(), 6), tool);
    }
    form.toggle("Mirror left and right"_msg, mirrors_.leftRight,
                [this](bool on) { mirrors_.leftRight = on; });
    form.toggle("Mirror top and bottom"_msg, mirrors_.topBottom,
                [this](bool on) { mirrors_.topBottom = on; });
}

void GridPainter::drawSwatches(ui::Form& form, std::string_view symbols, int columns,
                               const std::function<Message(char)>& nameOf,
                               const std::function<void(char, Rect)>& drawSwatch) {
    ui::Ui& ui = form.ui();
    Rect strip;
    for (int index = 0; index < std::ssize(symbols); ++index) {
        if (index % columns == 0) {
            strip = form.rest().cutTop(std::min(form.rest().width / columns, 56.0));
        }
        const char symbol = symbols[index];
        if (palette_.find(symbol) == std::string::npos) {
            palette_ += symbol;
        }
        const Rect swatch = strip.column(index % columns, columns).inset(1);
        const auto choose = [this, symbol] {
            symbol_ = symbol;
            tool_ = tool_ == Tool::Pick ? Tool::Brush : tool_;
        };
        if (ui::card(ui, std::string("paint ") + symbol, swatch, choose, symbol == symbol_).lit()) {
            ui.tooltip(swatch, nameOf(symbol));
        }
        drawSwatch(symbol, swatch.inset(3));
    }
    form.rest().cutTop(8);
}

void GridPainter::drawOver(ui::Ui& ui, Rect area, const Geometry& geometry) {
    const auto onEvent = [this, cellAt = geometry.cellAt](const Event& event) {
        return editor_.viewport.handle(event) || handle(event, cellAt(event.at));
    };
    ui.canvas.clipped(area, [&] {
        ui.add({.id = "table", .area = area, .handle = onEvent, .focusable = false});
        const bool hovered =
            ui.add({.id = "grid", .area = geometry.grid, .handle = onEvent, .focusable = false}).hovered;
        ui.canvas.outline(geometry.grid.inset(-3), theme::panelLit, 6, 1);
        if (editor_.faultyCells.size() <= mostMarks) {
            for (const Cell cell : editor_.faultyCells) {
                markFault(ui.canvas, geometry.rectOf(cell));
            }
        }
        if ((hovered || byKeyboard_) && isOn(paper_.rows(), cursor_)) {
            ui.canvas.outline(geometry.rectOf(cursor_), theme::gold, 6, 3);
        }
    });
    drawEdges(ui, area);
    ui.arrows([this, rectOf = geometry.rectOf](int rows, int columns) {
        const Cell next =
            nearestOnBoard(std::exchange(byKeyboard_, true) ? cursor_ + Cell{rows, columns} : cursor_);
        extend(next);
        editor_.viewport.reveal(rectOf(next));
    });
    ui.shortcut("Space", [this] { pressKey(); });
    ui.shortcut("[", [this] { stepPaint(-1); });
    ui.shortcut("]", [this] { stepPaint(1); });
}

/// They stay put as the board grows, so that they can be clicked again and again.
void GridPainter::drawEdges(ui::Ui& ui, Rect board) {
    const Rows& rows = paper_.rows();
    const Point middle = board.center();
    const double away = border / 2 + 3;
    const std::array<Point, 4> places{{{middle.x, board.y - away},
                                       {middle.x, board.bottom() + away},
                                       {board.x - away, middle.y},
                                       {board.right() + away, middle.y}}};
    constexpr std::array<std::string_view, 4> names{"top", "bottom", "left", "right"};
    for (std::size_t index = 0; index < places.size(); ++index) {
        const auto edge = static_cast<Edge>(index);
        const bool isRow = edge == Edge::Top || edge == Edge::Bottom;
        const auto count = isRow ? std::ssize(rows) : std::ssize(rows.front());
        const Point along = isRow ? Point{16, 0} : Point{0, 16};
        ui::button(ui, Rect::around(places[index] - along, {27, 27}),
                   {.label = isRow ? "Remove this row"_msg : "Remove this column"_msg,
                    .action = [this, edge] { paper_.store(shrunk(paper_.rows(), edge), {}); },
                    .enabled = count > 1,
                    .icon = ui::Icon::Minus,
                    .id = "shrink " + std::string(names[index])});
        ui::button(ui, Rect::around(places[index] + along, {27, 27}),
                   {.label = isRow ? "Add a row"_msg : "Add a column"_msg,
                    .action = [this, edge] { paper_.store(grown(paper_.rows(), edge, paper_.blank), {}); },
                    .enabled = count < paper_.maxSide,
                    .icon = ui::Icon::Plus,
                    .id = "grow " + std::string(names[index])});
    }
}

bool GridPainter::handle(const Event& event, Cell cell) {
    const bool left = event.button == MouseButton::Left;
    if (event.kind == Event::Kind::Move) {
        if (std::exchange(byKeyboard_, false)) {
            end();
        }
        const bool moved = cell != cursor_;
        extend(cell);
        return moved;
    }
    if (event.kind == Event::Kind::Press && left) {
        byKeyboard_ = false;
        begin(cell);
    } else if (event.kind == Event::Kind::Release) {
        end();
        if (event.button == MouseButton::Right && isOn(paper_.rows(), cell)) {
            symbol_ = paper_.rows()[cell.row][cell.column];
        }
    }
    return true;
}

void GridPainter::stepPaint(int step) {
    if (const std::size_t place = palette_.find(symbol_); place != std::string::npos) {
        symbol_ = palette_[(place + palette_.size() + step) % palette_.size()];
    }
}

/// A rectangle takes two presses, one for each corner.
void GridPainter::pressKey() {
    if (!std::exchange(byKeyboard_, true)) {
        cursor_ = nearestOnBoard(cursor_);
    }
    const bool underWay = stroke_.has_value();
    if (!underWay) {
        begin(cursor_);
    }
    if (underWay || tool_ != Tool::Rectangle) {
        end();
    }
}

void GridPainter::begin(Cell cell) {
    const Rows& rows = paper_.rows();
    cursor_ = cell;
    end();
    if (tool_ == Tool::Brush || tool_ == Tool::Rectangle || (tool_ == Tool::Fill && paintsMarker())) {
        stroke_.emplace(cell, rows);
        extend(cell);
    } else if (isOn(rows, cell) && tool_ == Tool::Fill) {
        paper_.store(painted(rows, regionOf(rows, cell), symbol_, mirrors_), {});
    } else if (isOn(rows, cell)) {
        symbol_ = rows[cell.row][cell.column];
        tool_ = Tool::Brush;
    }
}

void GridPainter::extend(Cell cell) {
    const Cell from = std::exchange(cursor_, cell);
    if (!stroke_) {
        return;
    }
    const auto& [start, before] = *stroke_;
    if (paintsMarker()) {
        paper_.store(markerMoved(before, cell, symbol_, paper_.blank), strokeGesture);
        return;
    }
    paper_.store(tool_ == Tool::Brush ? painted(paper_.rows(), cellsAlong(from, cell), symbol_, mirrors_)
                                      : painted(before, cellsInBox(start, cell), symbol_, mirrors_),
                 strokeGesture);
}

void GridPainter::end() {
    stroke_.reset();
    editor_.draft.endGesture();
}

Cell GridPainter::nearestOnBoard(Cell cell) const {
    const Rows& rows = paper_.rows();
    return {std::clamp(cell.row, 0, static_cast<int>(rows.size()) - 1),
            std::clamp(cell.column, 0, static_cast<int>(rows.front().size()) - 1)};
}

} // namespace lianqi
