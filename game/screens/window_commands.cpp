#include "game/screens/window_commands.hpp"

#include "game/app/window_loop.hpp"
#include "game/editor/open_editor.hpp"
#include "game/play/play_screen.hpp"
#include "game/screens/home_screen.hpp"

namespace lianqi {
namespace {

int play(const cli::Call& call) {
    return runOverHome(call, [&](App& app) {
        if (!call.files.empty()) {
            openSession(app, loadSession(call.files.front(), app.places(), call.number("seed")));
        }
    });
}

int edit(const cli::Call& call) {
    return runOverHome(call, [&](App& app) {
        if (call.files.empty()) {
            openEditor(app);
            return;
        }
        std::error_code ignored;
        const Path file = std::filesystem::absolute(call.files.front(), ignored);
        if (file.extension() == ".json" && !exists(file, ignored)) {
            chooseGame(app, [&app, file](const Game& game) { app.push(editorOnBlank(app, game, file)); });
        } else {
            app.push(editorOnFile(app, call.files.front()));
        }
    });
}

} // namespace

int runOverHome(const cli::Call& call, const std::function<void(App&)>& start) {
    runWindow(call.has("lang") ? std::optional(call.translate.language()) : std::nullopt, [&](App& app) {
        app.open<HomeScreen>();
        start(app);
    });
    return cli::Success;
}

cli::Commands windowCommands() {
    using Files = cli::Command::Files;
    return {{"play",
             "Open the window: at home, or on a level, a save or a replay",
             Files::AtMostOne,
             {cli::seedOption()},
             play},
            {"edit", "Open the level editor", Files::AtMostOne, {}, edit}};
}

} // namespace lianqi
