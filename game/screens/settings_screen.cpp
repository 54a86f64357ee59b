#include "game/screens/settings_screen.hpp"

#include "game/app/app.hpp"
#include "game/app/settings.hpp"
#include "game/game.hpp"
#include "game/screens/help_screen.hpp"
#include "game/screens/setting_rows.hpp"

namespace lianqi {
namespace {

void addCommonSettings(App& app, ui::Form& form) {
    form.heading("Lianqi"_msg);
    const std::array languages{Message::verbatim("English"), Message::verbatim("简体中文")};
    form.segmented("Language"_msg, languages, static_cast<int>(app.translator().language()),
                   [&app](int index) { app.setLanguage(static_cast<Language>(index)); });
    const int volume = app.profile().get(settings::volume, 0, settings::maxVolume);
    ui::slider(form.ui(), "Volume", form.row("Volume"_msg), volume, 0, settings::maxVolume,
               [&app, volume](int wanted) {
                   if (wanted != volume) {
                       app.profile().set(settings::volume, wanted);
                       app.play(ui::Sound::Match);
                   }
               });
    addToggle(app, form, "Mute"_msg, settings::muted);
    addToggle(app, form, "Reduced motion"_msg, settings::reducedMotion);
    addToggle(app, form, "Full screen"_msg, settings::fullScreen);
    form.ui().canvas.text("Your levels, games and progress are kept in {}"_msg(app.places().user.string()),
                          form.rest().cutBottom(64), {.size = 15, .color = theme::quiet, .lines = 3});
}

} // namespace

void SettingsScreen::draw(ui::Ui& ui) {
    ui::header(ui, {}, "Settings"_msg, backButton(app()));
    offerHelp(app(), nullptr);
    const Rect body = Rect::around(ui.canvas.bounds().center() + Point{0, 10}, {1208, 540});
    const auto panel = [&](int index) {
        const Rect rect = body.column(index, 2, 24);
        ui.canvas.fill(rect, theme::panel, theme::panelRadius);
        return ui::Form(ui, rect.inset(30, 24), 170);
    };
    ui::Form common = panel(0);
    addCommonSettings(app(), common);
    ui::Form games = panel(1);
    for (const Game* game : allGames()) {
        game->addSettings(app(), games);
    }
}

} // namespace lianqi
