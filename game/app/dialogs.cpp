#include "game/app/dialogs.hpp"

#include "game/app/app.hpp"
#include "game/ui/text_field.hpp"

namespace lianqi {
namespace {

constexpr double padding = 32;
constexpr double sheetWidth = 660;
constexpr double titleHeight = 36;
constexpr ui::TextStyle titleStyle{.size = 25, .bold = true};

Buttons closing(App& app, Buttons buttons) {
    for (ui::Button& button : buttons) {
        button.action = [&app, action = button.action] {
            app.closeOverlay();
            if (action) {
                action();
            }
        };
    }
    return buttons;
}

/// Gives the place between the title and the buttons.
Rect drawFrame(App& app, const Message& title, double bodyHeight, const Buttons& buttons, double shownAt) {
    const double above = title.empty() ? 0 : titleHeight + theme::gap;
    Rect rest = ui::sheet(app.ui(), {sheetWidth, 2 * padding + above + bodyHeight + 24 + theme::buttonHeight},
                          shownAt)
                    .inset(padding);
    app.ui().shortcut("Esc", [&app] { app.closeOverlay(); });
    if (!title.empty()) {
        app.ui().canvas.text(title, rest.cutTop(titleHeight, theme::gap), titleStyle);
    }
    ui::buttonRow(app.ui(), rest.cutBottom(theme::buttonHeight, 24), buttons, Align::Right);
    return rest;
}

} // namespace

void ask(App& app, const Message& title, const Message& text, Buttons answers) {
    app.showOverlay(
        [&app, title, text, buttons = closing(app, std::move(answers))](ui::Ui& ui, double shownAt) {
            const ui::TextStyle style{.lines = 12, .atTop = true};
            const double height = ui.canvas.measure(text, style, sheetWidth - 2 * padding).y;
            ui.canvas.text(text, drawFrame(app, title, height, buttons, shownAt), style);
        });
}

void tell(App& app, const Message& text) {
    ask(app, {}, text, {{.label = "OK"_msg, .key = "Enter", .look = ui::Look::Primary}});
}

void drawMenu(ui::Ui& ui, const Message& title, const Buttons& choices, double shownAt) {
    constexpr int mostRows = 12;
    constexpr double pitch = theme::buttonHeight + 8;
    const int count = static_cast<int>(choices.size());
    const int columns = (count + mostRows - 1) / mostRows;
    const int rows = (count + columns - 1) / columns;
    const Point size{std::min(400.0 * columns, ui::designSize.x),
                     2 * padding + titleHeight + theme::gap + rows * pitch - 8};
    Rect rest = ui::sheet(ui, size, shownAt).inset(padding);
    ui::TextStyle style = titleStyle;
    style.align = Align::Center;
    ui.canvas.text(title, rest.cutTop(titleHeight, theme::gap), style);
    for (int index = 0; index < count; ++index) {
        ui::Button choice = choices[index];
        choice.alignLeft = true;
        ui::button(ui,
                   Rect{rest.x, rest.y + index % rows * pitch, rest.width, theme::buttonHeight}.column(
                       index / rows, columns, 8),
                   choice);
    }
}

void showMenu(App& app, const Message& title, Buttons choices) {
    choices.push_back(cancelButton());
    app.showOverlay([title, buttons = closing(app, std::move(choices))](ui::Ui& ui, double shownAt) {
        drawMenu(ui, title, buttons, shownAt);
    });
}

void prompt(App& app, const Message& title, const std::string& text,
            const std::function<void(const std::string&)>& accept) {
    const auto field = std::make_shared<ui::TextField>();
    field->setText(text);
    field->selectAll();
    app.showOverlay([&app, title, field, accept](ui::Ui& ui, double shownAt) {
        const auto confirm = [&app, title, field, accept] {
            app.closeOverlay();
            try {
                accept(field->text());
            } catch (const Error& error) {
                prompt(app, title, field->text(), accept);
                app.notify(error.message());
            }
        };
        Buttons buttons = closing(app, {cancelButton()});
        buttons.insert(buttons.begin(), {.label = "Paste"_msg, .key = "Ctrl+V", .action = [&ui, field] {
                                             field->paste(ui.desktop);
                                             ui.focus("answer");
                                         }});
        buttons.push_back({.label = "OK"_msg, .key = "Enter", .action = confirm, .look = ui::Look::Primary});
        field->show(ui, "answer", drawFrame(app, title, theme::buttonHeight, buttons, shownAt));
    });
    app.ui().focus("answer");
}

ui::Button cancelButton() {
    return {.label = "Cancel"_msg, .key = "Esc"};
}

ui::Button backButton(App& app) {
    return {.label = "Back"_msg, .key = "Esc", .action = [&app] { app.back(); }};
}

} // namespace lianqi
