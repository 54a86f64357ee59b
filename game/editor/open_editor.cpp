#include "game/editor/open_editor.hpp"

#include "game/editor/editor_screen.hpp"
#include "game/screens/file_browser.hpp"
#include "game/screens/start_level.hpp"

namespace lianqi {
namespace {

void offerLevels(App& app) {
    const auto open = [&app] {
        chooseFile(app, app.places().myLevels(),
                   [&app](const Path& file) { app.push(editorOnFile(app, file)); });
    };
    chooseGame(app, [&app](const Game& game) { app.push(editorOnBlank(app, game)); },
               {{.label = "Open a level"_msg, .key = "Ctrl+O", .action = open, .icon = ui::Icon::Folder}});
}

Message describeDraft(const App& app, const Path& copy) {
    try {
        const Level level = readDraftFile(copy);
        return "{} · {}"_msg(gameOf(*level.setup).title(),
                             level.title.empty() ? "Untitled"_msg : app.translator()(level.title));
    } catch (const Error& error) {
        return error.message();
    }
}

} // namespace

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

void chooseGame(App& app, const std::function<void(const Game&)>& chosen, const Buttons& others) {
    Buttons choices;
    for (const Game* game : allGames()) {
        choices.push_back({.label = game->title(),
                           .key = std::to_string(choices.size() + 1),
                           .action = [chosen, game] { chosen(*game); }});
    }
    choices.insert(choices.end(), others.begin(), others.end());
    showMenu(app, "New level"_msg, choices);
}

void chooseFile(App& app, const Path& folder, const std::function<void(const Path&)>& chosen) {
    const Browse request{"Open a level"_msg, folder, {".json", ".jgs", ".jql"}};
    Buttons choices{{.label = "Browse…"_msg,
                     .key = "Enter",
                     .action = [&app, request, chosen] { browse(app, request, chosen); },
                     .look = ui::Look::Primary}};
    for (const Path& file : recentFiles(app.profile())) {
        choices.push_back({.label = Message::verbatim(file.filename().string()),
                           .key = std::to_string(choices.size()),
                           .action = [chosen, file] { chosen(file); }});
    }
    showMenu(app, "Open a level"_msg, choices);
}

void openEditor(App& app) {
    app.scribe().flush();
    const std::vector<Path> copies = newestFirst(app.places().drafts());
    if (copies.empty()) {
        offerLevels(app);
        return;
    }
    const auto recover = [&app, copy = copies.front()] {
        auto screen = std::make_unique<EditorScreen>(app, readDraftFile(copy));
        screen->recoveredFrom(copy);
        app.push(std::move(screen));
    };
    const auto discard = [&app, copy = copies.front()] {
        moveInto(app.places().bin(), copy);
        openEditor(app);
    };
    ask(app, "Recover your level?"_msg,
        "The editor was closed with work that was not saved: {}"_msg(describeDraft(app, copies.front())),
        {{.label = "Not now"_msg, .key = "Esc", .action = [&app] { offerLevels(app); }},
         {.label = "Delete"_msg, .key = "D", .action = discard, .look = ui::Look::Danger},
         {.label = "Recover"_msg, .key = "Enter", .action = recover, .look = ui::Look::Primary}});
}

} // namespace lianqi
