#pragma once

#include "game/ui/widgets.hpp"

namespace lianqi {

class App;

using Buttons = std::vector<ui::Button>;

/// In all of these, a button closes the sheet and then acts; it need have no action. Escape only closes.
void ask(App& app, const Message& title, const Message& text, Buttons answers);
void tell(App& app, const Message& text);
void showMenu(App& app, const Message& title, Buttons choices);

/// If `accept` throws Error, the sheet stays open and shows why.
void prompt(App& app, const Message& title, const std::string& text,
            const std::function<void(const std::string&)>& accept);

/// Draws a menu as `showMenu` does, for a screen that itself decides when it is open.
void drawMenu(ui::Ui& ui, const Message& title, const Buttons& choices, double shownAt);

ui::Button cancelButton();
/// For a screen's header.
ui::Button backButton(App& app);

} // namespace lianqi
