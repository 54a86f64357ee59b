#include "game/net/screens/table_screen.hpp"

#include "game/screens/help_screen.hpp"
#include "game/screens/settings_screen.hpp"

namespace lianqi::net {

void TableScreen::update() {
    constexpr double linger = 1;
    follow();
    if (!resultAt_ && visit_.guest().game()->over()) {
        resultAt_ = std::max(app().now(), stillAt()) + (app().ui().reducedMotion ? 0 : linger);
        app().closeOverlay();
        app().redraw();
    }
    noteChairs();
    for (const Guest::Remark& remark : visit_.guest().takeRemarks()) {
        const Message line = "{}: “{}”"_msg(visit_.room().nameOf(remark.seat), remark.phrase);
        resultAt_ ? app().notify(line) : say(line, theme::mint);
        app().play(ui::Sound::Hint);
    }
}

void TableScreen::noteChairs() {
    const Room& latest = visit_.room();
    if (resultAt_ || latest.chairs == room_.chairs) {
        return;
    }
    for (int chair = 0; chair < std::ssize(latest.chairs); ++chair) {
        const Presence presence = latest.chairs[chair].presence;
        if (chair != latest.you && presence != room_.chairs[chair].presence && presence != Presence::Empty) {
            say(presenceNews(latest, chair), theme::gold);
        }
    }
    room_ = latest;
    app().redraw();
}

void TableScreen::draw(ui::Ui& ui) {
    offerHelp(app(), &visit_.game());
    drawTable(ui);
    if (!resultAt_) {
        return drawOutage(ui);
    }
    if (ui.now() < *resultAt_) {
        return ui.redrawAt(*resultAt_);
    }
    if (resultPutAside_) {
        return;
    }
    const auto rematch = [this] {
        visit_.guest().setReady(true);
        visit_.toLobby();
    };
    Result shown = result();
    shown.buttons.insert(
        shown.buttons.begin(),
        {{.label = "Leave"_msg, .key = "Esc", .action = [this] { visit_.leave(); }},
         {.label = "result|Board"_msg, .key = "B", .action = [this] { resultPutAside_ = true; }}});
    if (visit_.guest().ending().empty()) {
        shown.buttons.push_back(
            {.label = "Rematch"_msg, .key = "Enter", .action = rematch, .look = ui::Look::Primary});
    }
    drawResult(ui, shown, *resultAt_);
}

void TableScreen::drawOutage(ui::Ui& ui) const {
    if (const Guest& guest = visit_.guest(); !guest.playing()) {
        const Point center{ui.canvas.bounds().center().x, 112};
        ui::badge(ui.canvas, center,
                  guest.connected() ? "Waiting for the host to resume the game."_msg
                                    : "The connection has dropped. Calling again…"_msg,
                  theme::coral, 20);
    }
}

Rect TableScreen::drawHeader(ui::Ui& ui, const Message& overline, const Message& heading, double width) {
    return ui::header(ui, overline, heading, {.label = "Back"_msg, .action = [this] { visit_.leave(); }},
                      width);
}

Buttons TableScreen::tableButtons() {
    if (resultAt_) {
        return {visit_.sayButton(),
                {.label = "table|Result"_msg, .key = "Esc", .action = [this] { resultPutAside_ = false; }}};
    }
    return {visit_.sayButton(), {.label = "table|Menu"_msg, .key = "Esc", .action = [this] { openMenu(); }}};
}

void TableScreen::openMenu() {
    showMenu(app(), "The game goes on"_msg,
             {{.label = "How to play"_msg,
               .key = "F1",
               .action = [this] { app().open<HelpScreen>(&visit_.game()); }},
              {.label = "Settings"_msg, .action = [this] { app().open<SettingsScreen>(); }},
              {.label = "Leave"_msg, .key = "Q", .action = [this] { visit_.leave(); }}});
}

} // namespace lianqi::net
