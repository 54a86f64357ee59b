#include "game/screens/help_screen.hpp"

#include "game/app/app.hpp"

namespace lianqi {
namespace {

HelpPage commonPage() {
    return {
        .title = "Everywhere"_msg,
        .text =
            "Your game is saved after every move, so you can leave at any time. A button that has a key shows it."_msg,
        .keys = {{"Tab, arrows"_msg, "Move between buttons"_msg},
                 {"Enter, Space"_msg, "Press the button"_msg},
                 {Message::verbatim("Esc"), "Go back, or pause"_msg},
                 {Message::verbatim("F1"), "How to play"_msg},
                 {Message::verbatim("F11"), "Full screen"_msg},
                 {Message::verbatim("Ctrl+M"), "Sound on or off"_msg},
                 {Message::verbatim("Ctrl+Q"), "Quit"_msg}}};
}

HelpPage editorPage() {
    return {
        .title = "Making levels"_msg,
        .text =
            "Draw on the board, and the verdict under it says whether the level can be won. The panel's other pages hold its rules and its title. A saved level appears in My levels."_msg,
        .keys = {{Message::verbatim("B, R, F, I"), "Brush, rectangle, fill and pick"_msg},
                 {"Arrows, Space"_msg, "Move the cursor, and paint"_msg},
                 {Message::verbatim("[  ]"), "The previous or the next thing to paint"_msg},
                 {"Right click"_msg, "Pick what is in a cell"_msg},
                 {"Wheel, + and -"_msg, "Zoom; drag with the right button to pan"_msg},
                 {Message::verbatim("Ctrl+1, 2, 3"), "The panel's pages; Tab goes through one"_msg},
                 {Message::verbatim("F5"), "Play-test"_msg},
                 {Message::verbatim("F6"), "Watch the solution"_msg},
                 {Message::verbatim("Shift+Enter"), "A new line, in the intro or the notes"_msg}}};
}

HelpPage friendsPage() {
    return {
        .title = "Play with friends"_msg,
        .text =
            "Two to four people can play Junqi, or race at Lianliankan, each at their own computer. One opens a table and passes on its address and room code, and the others join. The computer plays any empty seat.\nEveryone must be on one local network, or one VPN. If you drop out, join again: your seat is kept."_msg,
        .keys = {{Message::verbatim("T"), "Say something to the table"_msg}}};
}

void drawPage(ui::Canvas& canvas, Rect rest, const HelpPage& page) {
    constexpr double keyHeight = 38;
    canvas.fill(rest, theme::panel, theme::panelRadius);
    rest = rest.inset(36, 28);
    canvas.text(page.title, rest.cutTop(40, 8), {.size = 28, .bold = true});
    const ui::TextStyle style{.size = 19, .lines = 20, .atTop = true};
    rest.cutTop(canvas.text(page.text, rest, style).y, 22);
    if (page.picture) {
        page.picture(rest.cutTop(rest.height - keyHeight * static_cast<double>(page.keys.size())));
    }
    for (const auto& [key, meaning] : page.keys) {
        Rect row = rest.cutTop(keyHeight).inset(0, 3);
        const Rect cap = row.cutLeft(210, 18);
        canvas.fill(cap, theme::well, 8);
        canvas.text(key, cap.inset(8, 0), {.size = 16, .color = theme::gold, .align = Align::Center});
        canvas.text(meaning, row);
    }
}

} // namespace

HelpScreen::HelpScreen(App& app, const Game* game, Start start) : Screen(app) {
    for (const Game* each : allGames()) {
        if (game == nullptr || game == each) {
            for (const HelpPage& page : each->help(app)) {
                pages_.emplace_back(each->title(), page);
            }
        }
    }
    if (start == Start::AtTheEditor) {
        chosen_ = static_cast<int>(pages_.size());
    }
    if (start == Start::AtTheEditor || game == nullptr) {
        pages_.emplace_back("Lianqi"_msg, editorPage());
    }
    if (game == nullptr || game->stage() != nullptr) {
        pages_.emplace_back("Lianqi"_msg, friendsPage());
    }
    pages_.emplace_back("Lianqi"_msg, commonPage());
}

void offerHelp(App& app, const Game* game, HelpScreen::Start start) {
    app.ui().shortcut("F1", [&app, game, start] { app.open<HelpScreen>(game, start); });
}

void HelpScreen::drawEntry(ui::Ui& ui, Rect rect, int index) {
    const auto& [game, page] = pages_[index];
    const bool chosen = index == chosen_;
    const Callback choose = [this, index] { chosen_ = index; };
    if (chosen) {
        ui.startFocusHere();
    }
    // The arrow keys turn the pages.
    if (ui::card(ui, page.title.english(), rect, choose, chosen).focused && !chosen) {
        choose();
        ui.redrawAt(ui.now());
    }
    rect = rect.inset(16, 7);
    ui.canvas.text(game, rect.cutTop(19), {.size = 14, .color = theme::quiet});
    ui.canvas.text(page.title, rect, {.bold = chosen});
}

void HelpScreen::draw(ui::Ui& ui) {
    ui::header(ui, {}, "How to play"_msg, backButton(app()));
    ui.shortcut("F1", [this] { app().back(); });
    Rect body = ui.canvas.bounds().inset(theme::margin, 28);
    body.cutTop(70);
    scroller_.grid(ui, "pages", body.cutLeft(250, 28), static_cast<int>(pages_.size()), 1, 60, 8,
                   [&](int index, Rect rect) { drawEntry(ui, rect, index); });
    drawPage(ui.canvas, body, pages_[chosen_].second);
}

} // namespace lianqi
