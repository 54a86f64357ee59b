#include "game/screens/start_level.hpp"

#include "engine/level/writing.hpp"
#include "game/game.hpp"
#include "game/play/play_screen.hpp"

namespace lianqi {

void startLevel(App& app, const Path& file) {
    startSession(app, loadSession(file, app.places()));
}

void startSession(App& app, const Session& session) {
    const bool fresh = session.resumed.empty() && session.history.moves().empty();
    const Path save = fresh ? saveOf(recordKey(session.level), newestFirst(app.places().saves())) : Path();
    if (save.empty()) {
        openSession(app, session);
        return;
    }
    const auto again = [&app, session, save] {
        Session replacement = session;
        replacement.resumed = save;
        openSession(app, std::move(replacement));
    };
    ask(app, "A game is in progress"_msg,
        writeTimeOf(session.source) > writeTimeOf(save)
            ? "The level's file has changed since. Continue plays the level as it was, and starting again replaces that game."_msg
            : "You left this level unfinished. Starting again replaces that game."_msg,
        {cancelButton(),
         {.label = "Start again"_msg, .key = "R", .action = again},
         {.label = "Continue"_msg,
          .key = "Enter",
          .action = [&app, save] { openSession(app, loadSession(save, app.places())); },
          .look = ui::Look::Primary}});
}

Level readDraftFile(const Path& file) {
    try {
        return readDraft(readFile(file), rulebook());
    } catch (const Error& error) {
        throw error.within(Message::verbatim(file.string()));
    }
}

void copyLevel(App& app, const Level& level) {
    app.ui().desktop.setClipboard(toText(level));
    app.notify("Copied. A friend can paste it into My levels."_msg);
}

} // namespace lianqi
