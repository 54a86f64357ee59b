// What a play screen draws around its board.

#include "game/editor/open_editor.hpp"
#include "game/game.hpp"
#include "game/play/play_screen.hpp"
#include "game/screens/help_screen.hpp"
#include "game/screens/settings_screen.hpp"
#include "game/screens/start_level.hpp"
#include "game/ui/motion.hpp"

namespace lianqi {

void PlayScreen::draw(ui::Ui& ui) {
    offerHelp(app(), &gameOf(*level().setup));
    drawPlay(ui);
    if (paused()) {
        drawMenu(ui, "Paused"_msg, menu(), *pausedAt_);
    } else if (finished() && ui.now() < *finishedAt_) {
        ui.redrawAt(*finishedAt_);
    } else if (const std::optional<Result> shown = finished() ? result() : std::nullopt) {
        drawResult(ui, *shown, *finishedAt_);
    }
    ui::errorBanner(ui.canvas, reloadError_);
}

void PlayScreen::drawSpeech(ui::Ui& ui, Rect rect, Align align, int lines) const {
    const bool intro = speech_.empty() && history().cursor() == 0;
    const Color color = intro || tone_ == Tone::Plain ? theme::ivory
                        : tone_ == Tone::Good         ? theme::mint
                                                      : theme::coral.lighter(0.2);
    const double shown = intro ? 1 : ui::easeOut(ui.progress(spokenAt_, theme::quick));
    ui.canvas.text(intro ? app().translator()(level().intro) : speech_, rect,
                   {.size = 17,
                    .color = color.faded(0.4 + 0.6 * shown),
                    .align = align,
                    .lines = lines,
                    .atTop = align == Align::Left});
}

Message PlayScreen::heading() const {
    const Message name = !level().title.empty()    ? app().translator()(level().title)
                         : session_.source.empty() ? gameOf(*level().setup).title()
                                                   : Message::verbatim(session_.source.stem().string());
    return bearings_.number > 0 ? "numbered|{}  {}"_msg(bearings_.number, name) : name;
}

Message PlayScreen::overline() const {
    return session_.trial           ? "Play-test"_msg
           : bearings_.pack.empty() ? gameOf(*level().setup).title()
                                    : app().translator()(bearings_.pack);
}

Rect PlayScreen::drawHeader(ui::Ui& ui, double width) {
    ui::Button back = backButton(app());
    back.key.clear();
    return ui::header(ui, overline(), heading(), back, width);
}

Rect PlayScreen::footer(const ui::Ui& ui) {
    return ui.canvas.bounds().inset(theme::margin, 18).cutBottom(theme::buttonHeight);
}

ui::Button PlayScreen::undoButton() {
    return {.label = "Undo"_msg,
            .key = "Ctrl+Z",
            .action = [this] { undo(); },
            .enabled = history().cursor() > 0};
}

ui::Button PlayScreen::redoButton() {
    return {.label = "Redo"_msg,
            .key = "Ctrl+Y",
            .action = [this] { redo(); },
            .enabled = !history().undone().empty()};
}

ui::Button PlayScreen::restartButton() {
    const auto confirm = [this] {
        constexpr std::size_t worthAsking = 5;
        if (history().cursor() < worthAsking || session_.trial) {
            restart();
            return;
        }
        ask(app(), "Start this level again?"_msg, "The moves that you have made will be lost."_msg,
            {cancelButton(),
             {.label = "Start again"_msg,
              .key = "Enter",
              .action = [this] { restart(); },
              .look = ui::Look::Danger}});
    };
    return {.label = "Restart"_msg, .key = "Ctrl+R", .action = confirm};
}

ui::Button PlayScreen::menuButton() {
    if (session_.trial) {
        return {.label = "Back to the editor"_msg, .key = "Esc", .action = [this] { app().back(); }};
    }
    return {.label = "Pause"_msg, .key = "Esc", .action = [this] { pause(); }};
}

Buttons PlayScreen::menu() {
    return {
        {.label = "Resume"_msg, .key = "Esc", .action = [this] { resume(); }, .look = ui::Look::Primary},
        restartButton(),
        {.label = "How to play"_msg,
         .key = "F1",
         .action = [this] { app().open<HelpScreen>(&gameOf(*level().setup)); }},
        {.label = "Edit a copy"_msg,
         .key = "E",
         .action = [this] { app().push(editorOnCopy(app(), readDraftFile(session_.source))); },
         .enabled = !session_.source.empty()},
        {.label = "Settings"_msg, .action = [this] { app().open<SettingsScreen>(); }},
        {.label = worthSaving_ ? "Save and leave"_msg : "Leave"_msg,
         .key = "Q",
         .action = [this] { app().back(); },
         .id = "Leave"},
    };
}

Buttons PlayScreen::resultButtons(bool won) {
    const bool leadsOn = won && !bearings_.next.empty();
    Buttons buttons{
        {.label = session_.trial ? "Back to the editor"_msg : "Leave"_msg,
         .key = "Esc",
         .action = [this] { app().back(); }},
        {.label = "Play again"_msg,
         .key = leadsOn ? "R" : "Enter",
         .action = [this] { playAgain(); },
         .look = leadsOn ? ui::Look::Plain : ui::Look::Primary},
    };
    if (leadsOn) {
        buttons.push_back(
            {.label = "Next level"_msg,
             .key = "Enter",
             .action = [this] { switchToSession(app(), loadSession(bearings_.next, app().places())); },
             .look = ui::Look::Primary});
    }
    return buttons;
}

} // namespace lianqi
