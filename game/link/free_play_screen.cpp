#include "game/link/free_play_screen.hpp"

#include <fmt/format.h>

#include "game/link/board_view.hpp"
#include "game/link/link_game.hpp"
#include "game/link/settings.hpp"
#include "game/play/play_screen.hpp"
#include "game/screens/options_page.hpp"
#include "game/screens/setting_rows.hpp"

namespace lianqi::link {
namespace {

constexpr std::array<std::pair<int, int>, 6> usualSizes{
    {{10, 6}, {14, 6}, {16, 9}, {18, 8}, {24, 12}, {30, 16}}};

std::optional<FreePlay> optionsIn(std::string_view text) {
    try {
        return parseDealCode(text);
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

Session freeSession(const FreePlay& options, const Places& places) {
    Level level = freePlayLevel(options);
    level.id = fmt::format("link-free-{}x{}-{}-{}", options.width, options.height,
                           static_cast<int>(options.difficulty), static_cast<int>(options.gravity));
    return beginSession(std::move(level), places);
}

Session dailySession(std::chrono::year_month_day date, const Places& places) {
    Level level = freePlayLevel(dailyBoard(date));
    const std::string day =
        fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                    static_cast<unsigned>(date.day()));
    const Message title = "Daily board {}"_msg(day);
    level.id = "link-daily-" + day;
    level.title = {title.english(), Translator(Language::Chinese)(title)};
    return beginSession(std::move(level), places);
}

std::optional<FreePlay> optionsOf(const Session& session) {
    const std::optional<FreePlay> options = optionsIn(session.level.title.en);
    return options && session.deal == options->number ? options : std::nullopt;
}

void addGravityRow(ui::Form& form, Gravity gravity, const std::function<void(Gravity)>& set) {
    std::array<Message, gravityNames.size()> labels;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        labels[index] = gravityLabel(static_cast<Gravity>(index));
    }
    form.cycle("Gravity"_msg, labels, static_cast<int>(gravity),
               [set](int index) { set(static_cast<Gravity>(index)); });
}

FreePlayScreen::FreePlayScreen(App& app)
    : Screen(app), options_(optionsIn(app.profile().get(settings::lastFreePlay)).value_or(FreePlay())) {}

void FreePlayScreen::draw(ui::Ui& ui) {
    const auto enterCode = [this] {
        prompt(app(), "Enter a deal's code"_msg, "",
               [this](const std::string& code) { start(parseDealCode(code)); });
    };
    const auto deal = [this] {
        options_.number = randomSeed();
        start(options_);
    };
    const Buttons buttons{{.label = "Enter a code"_msg, .key = "C", .action = enterCode},
                          {.label = "Start"_msg, .key = "Enter", .action = deal, .look = ui::Look::Primary}};
    Rect body = drawOptionsPage(app(), game(), buttons, [this](ui::Form& form) { drawOptions(form); });

    const Level level = freePlayLevel(options_);
    const auto& setup = level.as<Setup>();
    Rect words = body.cutBottom(44, theme::gap);
    drawGravitySign(ui.canvas, words.cutLeft(260), setup.gravity);
    const Message kinds = "{} kinds"_msg(*setup.kinds);
    ui.canvas.text(app().profile().get(settings::relaxed)
                       ? kinds
                       : "{} · {}"_msg(kinds, ui::minutesAndSeconds(*setup.seconds)),
                   words, {.color = theme::quiet, .align = Align::Right});
    drawStill(app(), body, setup, setup.rows);
}

void FreePlayScreen::drawOptions(ui::Form& form) {
    form.heading("Size"_msg);
    std::vector<Message> sizes(usualSizes.size());
    std::ranges::transform(usualSizes, sizes.begin(), [](auto size) {
        return Message::verbatim(fmt::format("{}×{}", size.first, size.second));
    });
    const auto usual =
        std::ranges::find(usualSizes, std::pair(options_.width, options_.height)) - usualSizes.begin();
    ui::segmented(form.ui(), form.rest().cutTop(theme::buttonHeight, 9), sizes, static_cast<int>(usual),
                  [this](int index) { std::tie(options_.width, options_.height) = usualSizes[index]; });
    form.number("Width"_msg, options_.width, minFreeSide, maxSide,
                [this](int width) { options_.width = width; });
    form.number("Height"_msg, options_.height, minFreeSide, maxSide,
                [this](int height) { options_.height = height; });
    form.rest().cutTop(16);
    form.heading("Rules"_msg);
    form.segmented("Difficulty"_msg, std::array{"link|Easy"_msg, "link|Normal"_msg, "link|Hard"_msg},
                   static_cast<int>(options_.difficulty),
                   [this](int index) { options_.difficulty = static_cast<Difficulty>(index); });
    addGravityRow(form, options_.gravity, [this](Gravity gravity) { options_.gravity = gravity; });
    addToggle(app(), form, "Relaxed: no clock"_msg, settings::relaxed);
}

void FreePlayScreen::start(const FreePlay& options) {
    openSession(app(), freeSession(options, app().places()));
    options_ = options;
    app().profile().set(settings::lastFreePlay, dealCode(options));
}

} // namespace lianqi::link
