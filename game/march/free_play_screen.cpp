#include "game/march/free_play_screen.hpp"

#include <fmt/format.h>

#include "engine/march/random_map.hpp"
#include "engine/march/setup.hpp"
#include "game/march/legend.hpp"
#include "game/march/march_game.hpp"
#include "game/march/watch_screen.hpp"
#include "game/play/play_screen.hpp"
#include "game/screens/options_page.hpp"

namespace lianqi::march {
namespace {

constexpr Setting<int> sizeSetting{"march-size", 1};
constexpr Setting<int> gridSetting{"march-grid", static_cast<int>(Grid::Square8)};
constexpr std::array<std::pair<int, int>, 5> sizes{
    {{14, 8}, {22, 12}, {36, 20}, {120, 64}, {maxSide, maxSide}}};

int sizeIn(const Profile& profile) {
    return profile.get(sizeSetting, 0, sizes.size() - 1);
}

int gridIn(const Profile& profile) {
    return profile.get(gridSetting, 0, gridNames.size() - 1);
}

std::string sizeName(std::pair<int, int> size) {
    return size.first == size.second ? fmt::format("{}²", size.first)
                                     : fmt::format("{}×{}", size.first, size.second);
}

} // namespace

FreePlayScreen::FreePlayScreen(App& app) : Screen(app) {
    makeMap();
}

void FreePlayScreen::makeMap() {
    map_.reset();
    task_ = app().workers().start(
        [size = sizes[sizeIn(app().profile())], grid = static_cast<Grid>(gridIn(app().profile())),
         seed = randomSeed()](const std::stop_token& /*stop*/) {
            return std::make_shared<const Map>(randomMap(size.first, size.second, grid, seed), grid);
        },
        [this](std::shared_ptr<const Map> map) { map_ = std::move(map); });
}

void FreePlayScreen::start() {
    const std::string name = sizeName({map_->width(), map_->height()});
    Level level{.title = {name, name}, .setup = std::make_shared<Setup>(map_->rows(), map_->grid())};
    level.id = recordKey(level);
    openSession(app(), beginSession(std::move(level), app().places()));
    makeMap();
}

void FreePlayScreen::addOptions(ui::Form& form) {
    const auto choices = [&](const Message& heading, std::span<const Message> labels, int chosen,
                             Setting<int> setting) {
        form.heading(heading);
        ui::segmented(form.ui(), form.rest().cutTop(theme::buttonHeight, 25), labels, chosen,
                      [this, setting](int index) {
                          app().profile().set(setting, index);
                          makeMap();
                      });
    };
    std::array<Message, sizes.size()> labels;
    std::ranges::transform(sizes, labels.begin(),
                           [](auto size) { return Message::verbatim(sizeName(size)); });
    choices("Size"_msg, labels, sizeIn(app().profile()), sizeSetting);
    choices("march|Grid"_msg, gridLabels(), gridIn(app().profile()), gridSetting);
    drawLegend(form.ui().canvas, form.rest().cutTop(56, 20), static_cast<Grid>(gridIn(app().profile())));
    form.ui().canvas.text("Every map has a route. Find the cheapest for three stars."_msg, form.rest(),
                          {.size = 17, .color = theme::quiet, .lines = 2, .atTop = true});
}

void FreePlayScreen::draw(ui::Ui& ui) {
    const Buttons buttons{watchButton(app(), map_),
                          {.label = "Start"_msg,
                           .key = "Enter",
                           .action = [this] { start(); },
                           .look = ui::Look::Primary,
                           .enabled = map_ != nullptr}};
    Rect preview = drawOptionsPage(app(), game(), buttons, [this](ui::Form& form) { addOptions(form); });
    ui::buttonRow(ui, preview.cutBottom(theme::buttonHeight + 28, theme::gap).cutTop(theme::buttonHeight),
                  Buttons{{.label = "Another map"_msg, .key = "N", .action = [this] { makeMap(); }}});
    if (map_) {
        MapView::fitted(ui.canvas, *map_, preview).drawAll();
    } else {
        ui.canvas.text(Message::verbatim("…"), preview,
                       {.size = 32, .color = theme::quiet, .align = Align::Center});
    }
}

} // namespace lianqi::march
