#include "game/screens/options_page.hpp"

#include "game/screens/help_screen.hpp"

namespace lianqi {

Rect drawOptionsPage(App& app, const Game& game, const Buttons& buttons,
                     const std::function<void(ui::Form&)>& addOptions) {
    ui::Ui& ui = app.ui();
    ui::header(ui, game.title(), "Free play"_msg, backButton(app));
    offerHelp(app, &game);
    Rect body = ui.canvas.bounds().inset(theme::margin, 28);
    body.cutTop(70);
    const Rect panel = body.cutLeft(540, 28);
    ui.canvas.fill(panel, theme::panel, theme::panelRadius);
    ui::Form form(ui, panel.inset(28), 130);
    addOptions(form);
    ui::buttonRow(ui, form.rest().cutBottom(theme::buttonHeight), buttons, Align::Right);
    return body;
}

} // namespace lianqi
