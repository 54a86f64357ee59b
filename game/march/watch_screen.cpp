#include "game/march/watch_screen.hpp"

#include <climits>
#include <utility>

#include <fmt/format.h>

#include "game/app/dialogs.hpp"
#include "game/march/march_game.hpp"
#include "game/march/search_picture.hpp"
#include "game/screens/help_screen.hpp"
#include "game/ui/inputs.hpp"

namespace lianqi::march {
namespace {

using search::Algorithm;

constexpr int tenth = search::fullWeight / 10;
/// A few milliseconds' worth, so that the window never waits.
constexpr int mostStepsAtOnce = 50'000;
constexpr double farEnd = INT_MAX;
constexpr std::array speeds{0.25, 1.0, 4.0};

Message explanationOf(search::Strategy strategy) {
    switch (strategy.algorithm) {
    case Algorithm::BreadthFirst:
        return "It spreads one step at a time, so it finds the fewest steps, whatever they cost."_msg;
    case Algorithm::DepthFirst:
        return "It always goes on from the newest cell. It finds some route, and promises nothing more."_msg;
    case Algorithm::Dijkstra:
        return "It takes the least g, the cost so far. It finds the cheapest route, but looks in every direction."_msg;
    case Algorithm::Greedy:
        return "It takes the least h, the estimate of the rest. It is quick, and blind to what the ground costs."_msg;
    case Algorithm::AStar:
        break;
    }
    return strategy.weight < search::fullWeight
               ? "The estimate is too low. The route is still the cheapest, but it takes more work to find."_msg
           : strategy.weight > search::fullWeight
               ? "The estimate is too high. The search is quicker, but it can miss the cheapest route."_msg
               : "It takes the least f = g + h: the cost so far, plus what the rest would cost over open plain. It always finds the cheapest route."_msg;
}

} // namespace

WatchScreen::WatchScreen(App& app, std::shared_ptr<const Map> map)
    : Screen(app), map_(std::move(map)), updatedAt_(app.now()) {
    measureNext();
    rewind();
}

search::Strategy WatchScreen::strategyOf(int index) const {
    const auto algorithm = static_cast<Algorithm>(index);
    return {algorithm, algorithm == Algorithm::AStar ? weightTenths_ * tenth : search::fullWeight};
}

void WatchScreen::measureNext() {
    const auto unknown = std::ranges::find(reports_, Verdict::Unknown, &SearchReport::verdict);
    if (unknown == reports_.end()) {
        return;
    }
    const int index = reports_[chosen_].verdict == Verdict::Unknown
                          ? chosen_
                          : static_cast<int>(unknown - reports_.begin());
    task_ = app().workers().start(
        [map = map_, strategy = strategyOf(index)](const std::stop_token& stop) {
            Budget budget = Budget::ofNodes(maxSeed, stop);
            const Route route = findRoute(*map, *map->start(), *map->end(), budget, strategy);
            return SearchReport{route.verdict, route.cost, budget.spent()};
        },
        [this, index](const SearchReport& report) {
            reports_[index] = report;
            measureNext();
        });
}

int WatchScreen::totalSteps() const {
    const SearchReport& report = reports_[chosen_];
    return report.verdict == Verdict::Unknown ? 0 : static_cast<int>(report.expanded) + 1;
}

int WatchScreen::place() const {
    const bool catchingUp = !playing_ && search_->verdict() == Verdict::Unknown && totalSteps() > 0;
    return catchingUp ? static_cast<int>(std::min<double>(wantedSteps_, totalSteps())) : steps_;
}

void WatchScreen::rewind() {
    search_.emplace(RouteSpace(*map_, *map_->end()), *map_->start(), strategyOf(chosen_));
    steps_ = 0;
}

void WatchScreen::choose(int index) {
    chosen_ = index;
    rewind();
    seek(0);
    playing_ = true;
}

/// Shows the end at once, so that dragging the slider is like turning a dial on the picture.
void WatchScreen::setWeight(int tenths) {
    tenths = std::clamp(tenths, 0, search::maxWeight / tenth);
    if (std::exchange(weightTenths_, tenths) != tenths) {
        chosen_ = static_cast<int>(Algorithm::AStar);
        reports_[chosen_] = {};
        measureNext();
        rewind();
        seek(farEnd);
    }
}

void WatchScreen::seek(double steps) {
    playing_ = false;
    wantedSteps_ = std::max(steps, 0.0);
    if (wantedSteps_ < steps_) {
        rewind();
    }
    catchUp();
}

void WatchScreen::togglePlay() {
    const bool play = !playing_;
    seek(search_->verdict() == Verdict::Unknown ? place() : 0);
    playing_ = play;
}

void WatchScreen::catchUp() {
    const int until = static_cast<int>(std::min<double>(wantedSteps_, steps_ + mostStepsAtOnce));
    for (; steps_ < until && search_->verdict() == Verdict::Unknown; ++steps_) {
        search_->step();
        app().redraw();
    }
    if (search_->verdict() != Verdict::Unknown && std::exchange(playing_, false)) {
        app().play(search_->verdict() == Verdict::Solved ? ui::Sound::Match : ui::Sound::Refuse);
    }
}

void WatchScreen::update() {
    const double elapsed = app().now() - std::exchange(updatedAt_, app().now());
    if (playing_) {
        // One pace for all five, so that the quicker search is seen to be quicker.
        const double stepsPerSecond = std::max(12.0, map_->width() * map_->height() / 12.0);
        wantedSteps_ += std::min(elapsed, 0.25) * stepsPerSecond * speeds[speed_];
    }
    catchUp();
}

void WatchScreen::draw(ui::Ui& ui) {
    offerHelp(app(), &game());
    Rect strip = ui::header(ui, "March"_msg, "Watch the search"_msg, backButton(app()), 280);
    drawSearchKey(ui.canvas, strip.cutLeft(460).inset(0, 3), map_->grid());
    Rect body = ui.canvas.bounds().inset(theme::margin, 18);
    body.cutTop(4);
    const Rect panel = body.cutRight(400, 20);
    body.cutTop(64);
    drawTransport(ui, body.cutBottom(theme::buttonHeight, 6));
    ui::slider(ui, "steps", body.cutBottom(28), std::min(place(), totalSteps()), 0, totalSteps(),
               [this](int steps) { seek(steps); });
    Rect line = body.cutBottom(theme::buttonHeight);
    const Rect zoomButtons = line.cutRight(150);
    ui.canvas.text(state(), line.inset(10, 0));
    ui.canvas.fill(panel, theme::panel, theme::panelRadius);
    drawPanel(ui, panel.inset(18));
    drawMap(ui, body.inset(0, 6));
    viewport_.controls(ui, zoomButtons);
}

Message WatchScreen::state() const {
    const Message expanded = ui::grouped(static_cast<long long>(search_->expanded()));
    switch (search_->verdict()) {
    case Verdict::Solved:
        return "Expanded {}. The route costs {}."_msg(expanded,
                                                      ui::grouped(search_->visitOf(*map_->end())->cost));
    case Verdict::Impossible:
        return "Expanded {}. There is no route."_msg(expanded);
    case Verdict::Unknown:
        break;
    }
    return "Expanded {}. Point at a cell for its f, g and h."_msg(expanded);
}

void WatchScreen::drawTransport(ui::Ui& ui, Rect strip) {
    ui::segmented(ui, strip.cutRight(270, theme::gap),
                  std::array{"search|Slow"_msg, "search|Steady"_msg, "search|Fast"_msg}, speed_,
                  [this](int index) { speed_ = index; });
    ui::button(ui, strip.cutLeft(170, theme::gap),
               {.label = playing_ ? "Pause"_msg : "search|Play"_msg,
                .key = "Space",
                .action = [this] { togglePlay(); },
                .look = ui::Look::Primary,
                .icon = playing_ ? ui::Icon::Pause : ui::Icon::Play,
                .id = "Play"});
    const auto jump = [this](const Message& label, const char* key, ui::Icon icon, double steps) {
        return ui::Button{.label = label, .key = key, .action = [this, steps] { seek(steps); }, .icon = icon};
    };
    ui::iconRow(ui, strip,
                Buttons{jump("search|To the start"_msg, "Home", ui::Icon::First, 0),
                        jump("search|Step back"_msg, ",", ui::Icon::Back, place() - 1),
                        jump("search|Step on"_msg, ".", ui::Icon::Forward, place() + 1),
                        jump("search|To the end"_msg, "End", ui::Icon::Last, farEnd)},
                Align::Left);
}

void WatchScreen::drawPanel(ui::Ui& ui, Rect rest) {
    const std::array names{"Breadth-first"_msg, "Depth-first"_msg, Message::verbatim("Dijkstra"),
                           "Greedy"_msg, Message::verbatim("A*")};
    drawSearchTable(ui, rest, 68,
                    {"Cost"_msg, names, reports_, chosen_, [this](int index) { choose(index); }});
    rest = rest.inset(6, 14);
    Rect label = rest.cutTop(30);
    ui.canvas.text(Message::verbatim(fmt::format("× {:.1f}", weightTenths_ / 10.0)), label.cutRight(64),
                   {.size = 20, .color = theme::gold, .bold = true, .align = Align::Right});
    ui.canvas.text(Message::verbatim("[  ]"), label.cutRight(40), {.size = 14, .color = theme::quiet});
    ui.canvas.text("Weight of A*'s estimate"_msg, label);
    ui::slider(ui, "weight", rest.cutTop(36, 18), weightTenths_, 0, search::maxWeight / tenth,
               [this](int tenths) { setWeight(tenths); });
    ui.shortcut("[", [this] { setWeight(weightTenths_ - 1); });
    ui.shortcut("]", [this] { setWeight(weightTenths_ + 1); });
    ui.canvas.text(names[chosen_], rest.cutTop(34, 4), {.size = 22, .bold = true});
    ui.canvas.text(explanationOf(strategyOf(chosen_)), rest, {.size = 17, .lines = 6, .atTop = true});
}

void WatchScreen::drawMap(ui::Ui& ui, Rect area) {
    const MapView view(ui.canvas, *map_, viewport_.place(area, MapView::extentOf(*map_), largestCell));
    const auto handle = [this, view](const Event& event) {
        const bool moved = viewport_.handle(event);
        if (event.kind == Event::Kind::Press) {
            viewport_.grab(event.at);
        }
        byKeyboard_ = false;
        const std::optional<Cell> cell = view.cellAt(event.at);
        return std::exchange(inspected_, cell) != cell || moved;
    };
    const bool pointedAt = ui.add({.id = "map", .area = area, .handle = handle, .focusable = false}).hovered;
    ui.arrows([this](int rows, int columns) {
        const Cell from = inspected_.value_or(search_->current());
        inspected_ = map_->contains(from + Cell{rows, columns}) ? from + Cell{rows, columns} : from;
        byKeyboard_ = revealsInspected_ = true;
    });
    if (std::exchange(revealsInspected_, false) && inspected_) {
        viewport_.reveal(view.rectOf(*inspected_).inset(-view.cell()));
        ui.redrawAt(ui.now());
    }
    ui.canvas.clipped(area, [&] {
        drawSearch(ui.canvas, view, *map_, *search_);
        if (inspected_ && (pointedAt || byKeyboard_)) {
            view.frame(*inspected_, theme::ivory);
            ui.tooltip(view.rectOf(*inspected_), accountOf(*map_, *search_, *inspected_));
        }
    });
}

ui::Button watchButton(App& app, std::shared_ptr<const Map> map) {
    const bool ready = map != nullptr;
    return {.label = "Watch the search"_msg,
            .key = "V",
            .action = [&app, map = std::move(map)] { app.open<WatchScreen>(map); },
            .enabled = ready};
}

} // namespace lianqi::march
