#include "game/screens/options_page.hpp"

namespace lianqi {

Rect drawOptionsPage(App& app, const Message& game, const Buttons& buttons,
                     const std::function<void(ui::Form&)>& addOptions) {
    ui::Ui& ui = app.ui();
    ui::header(ui, game, "Free play"_msg, backButton(app));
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
