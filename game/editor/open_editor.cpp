#include "game/editor/open_editor.hpp"

#include "game/editor/editor_screen.hpp"
#include "game/screens/start_level.hpp"

namespace lianqi {

std::unique_ptr<Screen> editorOnBlank(App& app, const Game& game, const Path& file) {
    return std::make_unique<EditorScreen>(app, withNewId({.setup = game.blank()}), file);
}

std::unique_ptr<Screen> editorOnCopy(App& app, Level level) {
    return std::make_unique<EditorScreen>(app, withNewId(std::move(level)));
}

std::unique_ptr<Screen> editorOnFile(App& app, const Path& file) {
    if (app.places().isShipped(file) || folded(file.extension().string()) != ".json") {
        return editorOnCopy(app, readDraftFile(file));
    }
    try {
        std::string bytes = readFile(file);
        Level level = readDraft(bytes, rulebook());
        std::error_code ignored;
        return std::make_unique<EditorScreen>(app, std::move(level), absolute(file, ignored),
                                              std::move(bytes));
    } catch (const Error& error) {
        throw error.within(Message::verbatim(file.string()));
    }
}

void chooseGame(App& app, const std::function<void(const Game&)>& chosen) {
    Buttons choices;
    for (const Game* game : allGames()) {
        choices.push_back({.label = game->title(),
                           .key = std::to_string(choices.size() + 1),
                           .action = [chosen, game] { chosen(*game); }});
    }
    showMenu(app, "New level"_msg, choices);
}

void offerRecovery(App& app, const Callback& otherwise) {
    app.scribe().flush();
    const std::vector<Path> copies = newestFirst(app.places().drafts());
    if (copies.empty()) {
        otherwise();
        return;
    }
    const auto recover = [&app, copy = copies.front()] {
        auto screen = std::make_unique<EditorScreen>(app, readDraftFile(copy));
        screen->recoveredFrom(copy);
        app.push(std::move(screen));
    };
    const auto discard = [&app, copy = copies.front(), otherwise] {
        moveInto(app.places().bin(), copy);
        offerRecovery(app, otherwise);
    };
    ask(app, "Recover your level?"_msg, "The editor was closed with work that was not saved."_msg,
        {{.label = "Not now"_msg, .key = "Esc", .action = otherwise},
         {.label = "Delete"_msg, .key = "D", .action = discard, .look = ui::Look::Danger},
         {.label = "Recover"_msg, .key = "Enter", .action = recover, .look = ui::Look::Primary}});
}

void openEditor(App& app) {
    offerRecovery(
        app, [&app] { chooseGame(app, [&app](const Game& game) { app.push(editorOnBlank(app, game)); }); });
}

} // namespace lianqi
