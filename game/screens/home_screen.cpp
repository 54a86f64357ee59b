#include "game/screens/home_screen.hpp"

#include <utility>

#include "game/app/settings.hpp"
#include "game/editor/open_editor.hpp"
#include "game/net/screens/friends_screen.hpp"
#include "game/screens/help_screen.hpp"
#include "game/screens/my_levels_screen.hpp"
#include "game/screens/saves_screen.hpp"
#include "game/screens/settings_screen.hpp"
#include "game/screens/start_level.hpp"

namespace lianqi {
namespace {

/// These get the large cards.
constexpr std::size_t mainGames = 2;
constexpr double gap = 18;

} // namespace

/// Waits until the screen is drawn, since it may only lie under one that the command line opened.
void HomeScreen::load() {
    const Places& places = app().places();
    for (const Game* game : allGames().subspan(showcases_.size())) {
        showcases_.push_back(
            loadPreview(places.assets() / "home" / (std::string(game->rules().name) + ".json"), places));
    }
    app().scribe().flush();
    hasDraft_ = !newestFirst(places.drafts()).empty();
    lastSave_.reset();
    for (const Path& save : newestFirst(places.saves())) {
        if (Preview preview = loadPreview(save, places); preview.session) {
            lastSave_.emplace(std::move(preview));
            break;
        }
    }
}

void HomeScreen::draw(ui::Ui& ui) {
    if (!std::exchange(fresh_, true)) {
        load();
    }
    const Rect bounds = ui.canvas.bounds();
    Rect rest =
        Rect::around(bounds.center(), {std::min(bounds.width, 1500.0), std::min(bounds.height, 900.0)})
            .inset(theme::margin, 26);
    const Rect top = rest.cutTop(64, 22);
    const Rect bottom = rest.cutBottom(48, 22);
    const int lesser = static_cast<int>(showcases_.size() - mainGames);
    Rect side = lesser > 0 ? rest.cutRight(rest.width * 0.24, gap) : Rect();
    const double sideHeight = (side.height + gap) / std::max(lesser, 1) - gap;
    for (std::size_t index = 0; index < showcases_.size(); ++index) {
        drawGame(ui,
                 index < mainGames ? rest.column(static_cast<int>(index), mainGames, gap)
                                   : side.cutTop(sideHeight, gap),
                 index);
    }
    ui::buttonRow(ui, bottom, footer());
    drawTop(ui, top);
}

void HomeScreen::drawTop(ui::Ui& ui, Rect strip) {
    const bool chinese = app().translator().language() == Language::Chinese;
    const bool muted = app().profile().get(settings::muted);
    const Buttons icons{
        {.label = "Sound on or off"_msg,
         .action = [this, muted] { app().profile().set(settings::muted, !muted); },
         .icon = muted ? ui::Icon::Muted : ui::Icon::Sound},
        {.label = "How to play"_msg,
         .key = "F1",
         .action = [this] { app().open<HelpScreen>(nullptr); },
         .icon = ui::Icon::Help},
        {.label = "Settings"_msg,
         .key = "O",
         .action = [this] { app().open<SettingsScreen>(); },
         .icon = ui::Icon::Settings},
        {.label = "Quit"_msg, .key = "Ctrl+Q", .action = [this] { app().quit(); }, .icon = ui::Icon::Close},
    };
    const Rect iconStrip = strip.cutRight(194, 6).inset(0, 10);
    ui::button(
        ui, strip.cutRight(100).inset(0, 10),
        {.label = Message::verbatim(chinese ? "English" : "中文"),
         .action = [this, chinese] { app().setLanguage(chinese ? Language::English : Language::Chinese); },
         .id = "Language"});
    ui::iconRow(ui, iconStrip, icons, Align::Right);

    ui.canvas.art("emblem", strip.cutLeft(64, 16), [](Pen& pen) { ui::paintEmblem(pen, 64); });
    ui.canvas.text(Message::verbatim(chinese ? "连棋  Lianqi" : "Lianqi  连棋"), strip.cutTop(40),
                   {.size = 32, .bold = true});
    ui.canvas.text("Every puzzle can be won, every hint is sound, and the computer never peeks."_msg, strip,
                   {.size = 16, .color = theme::quiet});
}

void HomeScreen::drawGame(ui::Ui& ui, Rect rect, std::size_t index) {
    const Game& game = *allGames()[index];
    const bool large = index < mainGames;
    Buttons modes = game.modes(app());
    const ui::Feel feel = ui.add({.id = std::string(game.rules().name),
                                  .area = rect,
                                  .activate = modes.front().action,
                                  .focusable = false});
    ui.canvas.fill(rect, feel.hovered ? theme::panel.mixed(theme::panelLit, 0.5) : theme::panel,
                   theme::panelRadius);
    rect = rect.inset(large ? 22 : 16);

    const int count = static_cast<int>(modes.size());
    const double pitch = large ? theme::buttonHeight + 10 : 44;
    const int rows = (count + 1) / 2;
    const Rect grid = rect.cutBottom(rows * pitch - 10, large ? 14 : 8);
    modes.front().key = std::to_string(index + 1);
    modes.front().look = large ? ui::Look::Chosen : ui::Look::Plain;
    for (int mode = 0; mode < count; ++mode) {
        const int row = mode / 2;
        modes[mode].id = std::string(game.rules().name) + ' ' + modes[mode].label.english();
        modes[mode].alignLeft = true;
        ui::button(ui,
                   Rect{grid.x, grid.y + row * pitch, grid.width, pitch - 10}.column(
                       mode % 2, std::min(2, count - 2 * row), 10),
                   modes[mode]);
    }
    ui.canvas.text(game.tagline(), rect.cutBottom(large ? 26 : 22),
                   {.size = large ? 16.0 : 14.0, .color = theme::quiet});
    ui.canvas.text(game.title(), rect.cutBottom(large ? 42 : 28, 8),
                   {.size = large ? 29.0 : 20.0, .bold = true});
    showcases_[index].draw(app(), rect);
}

Buttons HomeScreen::footer() {
    Buttons buttons;
    if (lastSave_) {
        buttons.push_back({.label = "Continue: {}"_msg(lastSave_->title(app().translator())),
                           .key = "Enter",
                           .action = [this] { startLevel(app(), lastSave_->file); },
                           .look = ui::Look::Primary,
                           .id = "Continue"});
    }
    buttons.push_back(
        {.label = "Saved games"_msg, .key = "G", .action = [this] { app().open<SavesScreen>(); }});
    buttons.push_back(
        {.label = "My levels"_msg, .key = "L", .action = [this] { app().open<MyLevelsScreen>(); }});
    buttons.push_back({.label = hasDraft_ ? "Recover a level"_msg : "Editor"_msg,
                       .key = "E",
                       .action = [this] { openEditor(app()); },
                       .look = hasDraft_ ? ui::Look::Chosen : ui::Look::Plain,
                       .id = "Editor"});
    buttons.push_back({.label = "Play with friends"_msg, .key = "F", .action = [this] {
                           app().open<net::FriendsScreen>();
                       }});
    return buttons;
}

} // namespace lianqi
