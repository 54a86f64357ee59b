#include "game/march/march_screen.hpp"

#include <utility>

#include "engine/march/position.hpp"
#include "engine/march/route.hpp"
#include "game/march/legend.hpp"
#include "game/march/watch_screen.hpp"
#include "game/ui/motion.hpp"

namespace lianqi::march {
namespace {

struct Heading {
    Cell direction;
    /// They lie on the keyboard as they point: round the S, and round the number pad's 5.
    const char* letter;
    const char* digit;
};

constexpr std::array<Heading, 8> headings{{{{-1, -1}, "Q", "7"},
                                           {{-1, 0}, "W", "8"},
                                           {{-1, 1}, "E", "9"},
                                           {{0, -1}, "A", "4"},
                                           {{0, 1}, "D", "6"},
                                           {{1, -1}, "Z", "1"},
                                           {{1, 0}, "X", "2"},
                                           {{1, 1}, "C", "3"}}};

/// A drag takes a cell only this near its middle, so that it can slip between two to make a diagonal.
constexpr double dragReach = 0.46;
constexpr double leastLabelledCell = 34;

} // namespace

MarchScreen::MarchScreen(App& app, Session session)
    : PuzzleScreen(app, std::move(session)), map_(history().as<Position>().map()) {
    if (levelNumber() == 0 && level().intro.empty() && history().cursor() == 0) {
        say("Draw the cheapest route from the camp to the flag: click, drag, or use the arrow keys."_msg);
    }
}

long long MarchScreen::cost() const {
    return history().as<Position>().cost();
}

void MarchScreen::reset() {
    route_ = {*map_->start()};
    std::ranges::transform(history().played(), std::back_inserter(route_), parseCell);
    movedAt_ = ui::longAgo;
    revealsMarcher_ = !drawing_;
}

double MarchScreen::animate(const lianqi::Position& /*before*/, const std::string& move) {
    route_.push_back(parseCell(move));
    if (std::exchange(movedAt_, app().now()) != app().now()) {
        shownBefore_ = shown_;
        app().play(ui::Sound::Step, -4 * static_cast<int>(map_->at(route_.back())));
    }
    revealsMarcher_ = !drawing_;
    return theme::quick;
}

void MarchScreen::walkTo(Cell cell) {
    if (map_->at(cell) == Terrain::Wall) {
        return refuse("A wall cannot be entered."_msg);
    }
    const Leg leg = legTo(*map_, route_, cell);
    if (leg.keptSteps != history().cursor()) {
        seek(leg.keptSteps);
    }
    for (const Cell next : leg.cells) {
        if (!attempt(cellName(next))) {
            return;
        }
    }
    if (route_.back() != cell && !finished()) {
        refuse("A wall is in the way."_msg);
    }
}

std::optional<Cell> MarchScreen::toward(Cell direction) const {
    const Cell here = route_.back();
    if (direction.row == 0 || direction.column == 0 || map_->grid() == Grid::Square8) {
        return here + direction;
    }
    if (map_->grid() == Grid::Hex) {
        return here + Cell{direction.row, (here.row & 1) - (direction.column < 0 ? 1 : 0)};
    }
    return std::nullopt;
}

void MarchScreen::step(Cell direction) {
    byKeyboard_ = true;
    hovered_.reset();
    const std::optional<Cell> next = toward(direction);
    if (!next) {
        refuse("This map has no diagonal steps."_msg);
    } else if (!map_->contains(*next)) {
        refuse("That is the edge of the map."_msg);
    } else if (map_->at(*next) != Terrain::Wall && !map_->stepCost(route_.back(), *next)) {
        refuse("A diagonal step cannot cut the corner of a wall."_msg);
    } else {
        walkTo(*next);
    }
}

void MarchScreen::declareKeys(ui::Ui& ui) {
    ui.arrows([this](int rows, int columns) { step({rows, columns}); });
    for (const Heading& heading : headings) {
        for (const char* key : {heading.letter, heading.digit}) {
            ui.shortcut(key, [this, &heading] { step(heading.direction); });
        }
    }
    ui.shortcut("S", [this] { step({1, 0}); });
    ui.shortcut("Backspace", [this] { undo(); });
}

bool MarchScreen::handlePointer(const Event& event, const MapView& view) {
    const std::optional<Cell> cell = view.cellAt(event.at);
    if (event.kind == Event::Kind::Press && event.button == MouseButton::Left) {
        byKeyboard_ = false;
        drawing_ = cell.has_value();
        if (cell) {
            walkTo(*cell);
        }
    } else if (event.kind == Event::Kind::Move) {
        if (drawing_ && cell && map_->at(*cell) != Terrain::Wall && cell != hovered_) {
            if ((event.at - view.centerOf(*cell)).length() > dragReach * view.cell()) {
                return false;
            }
            walkTo(*cell);
        }
        return std::exchange(hovered_, cell) != cell;
    }
    return true;
}

void MarchScreen::drawPlay(ui::Ui& ui) {
    const Rect area = drawFrame(ui);
    Rect strip{area.x, 22, area.width, 52};
    strip.cutRight(228);
    ui::button(ui, strip.cutRight(200, 8).inset(0, 4), watchButton(app(), map_));
    drawLegend(ui.canvas, strip.cutRight(400), map_->grid());

    declareKeys(ui);

    drawing_ = drawing_ && ui.dragging("map");
    const MapView view(ui.canvas, *map_, viewport_.place(area, MapView::extentOf(*map_), largestCell));
    if (std::exchange(revealsMarcher_, false)) {
        // With the keys there is no other way to see what lies ahead.
        const double room = std::max(1.5 * view.cell(), byKeyboard_ ? area.height / 3 : 0);
        viewport_.reveal(view.rectOf(route_.back()).inset(-room));
        ui.redrawAt(ui.now());
    }
    const ui::Feel feel = ui.add(
        {.id = "map",
         .area = area,
         .handle = [this, view](
                       const Event& event) { return viewport_.handle(event) || handlePointer(event, view); },
         .focusable = false});
    ui.canvas.clipped(area, [&] { drawMap(ui, view, feel.hovered); });
    viewport_.controls(ui, footer(ui));
    if (finished()) {
        ui.cover();
    }
}

void MarchScreen::drawMap(ui::Ui& ui, const MapView& view, bool pointedAt) {
    const double part = ui::easeOut(ui.progress(movedAt_, theme::gentle));
    shown_ = std::lerp(shownBefore_, static_cast<double>(route_.size() - 1), part);
    const auto passed = std::min(static_cast<std::size_t>(shown_), route_.size() - 1);
    std::vector<Point> points = view.centersOf(std::span(route_).first(passed + 1));
    if (passed + 1 < route_.size()) {
        points.push_back(lerp(points.back(), view.centerOf(route_[passed + 1]), shown_ - std::floor(shown_)));
    }

    view.drawTerrain();
    view.drawRoute(points, theme::gold);
    const bool aiming = !finished() && pointedAt && hovered_ && !drawing_ && drawAim(ui, view, *hovered_);
    if (hinted()) {
        const Cell next = parseCell(*hinted());
        view.veil({&next, 1}, theme::ink.faded(0.45)); // Gold alone is lost on plain.
        view.drawRoute(view.centersOf(std::array{route_.back(), next}), theme::mint);
        view.frame(next, theme::gold);
    }
    view.drawLandmarks();
    if (!finished() && !aiming) {
        drawChoices(ui, view);
    }
    if (route_.size() > 1) {
        view.drawMarcher(points.back());
    }
}

/// What each next step costs, with its key for those who use keys.
void MarchScreen::drawChoices(ui::Ui& ui, const MapView& view) const {
    const Cell behind = route_[route_.size() - std::min<std::size_t>(route_.size(), 2)];
    for (const Heading& heading : headings) {
        const std::optional<Cell> next = toward(heading.direction);
        const std::optional<int> cost = next ? map_->stepCost(route_.back(), *next) : std::nullopt;
        if (!cost || next == behind || next == map_->end() || view.cell() < leastLabelledCell ||
            (map_->grid() == Grid::Hex && heading.direction.column == 0)) {
            continue;
        }
        const double size = std::clamp(view.cell() * 0.24, 12.0, 17.0);
        const Message label = byKeyboard_ ? Message::verbatim(heading.letter + (' ' + std::to_string(*cost)))
                                          : "+{}"_msg(*cost);
        const ui::TextStyle style{.size = size, .bold = true, .align = Align::Center};
        const Rect pill =
            Rect::around(view.centerOf(*next), {ui.canvas.measure(label, style).x + size * 0.7, size * 1.5});
        ui.canvas.fill(pill, theme::ink.faded(0.72), size);
        ui.canvas.text(label, pill, style);
    }
}

/// What a click would do. Gives whether that is more than one step.
bool MarchScreen::drawAim(ui::Ui& ui, const MapView& view, Cell aim) const {
    if (map_->at(aim) == Terrain::Wall) {
        return false;
    }
    view.frame(aim, theme::ivory);
    Leg leg = legTo(*map_, route_, aim);
    if (leg.cells.empty() || (leg.cells.size() == 1 && leg.keptSteps + 1 == route_.size())) {
        return false;
    }
    leg.cells.insert(leg.cells.begin(), route_[leg.keptSteps]);
    view.drawRoute(view.centersOf(leg.cells), theme::ivory);
    ui::badge(ui.canvas, view.centerOf(leg.cells.back()) + Point{0, view.cell() / 2 + 12},
              Message::verbatim((leg.addedCost < 0 ? "−" : "+") + std::to_string(std::abs(leg.addedCost))),
              leg.cells.back() == aim ? theme::ink : theme::coral, 15);
    return true;
}

} // namespace lianqi::march
