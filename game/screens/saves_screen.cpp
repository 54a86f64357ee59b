#include "game/screens/saves_screen.hpp"

#include "game/platform/folders.hpp"
#include "game/platform/locale.hpp"
#include "game/screens/file_browser.hpp"
#include "game/screens/start_level.hpp"

namespace lianqi {

SavesScreen::SavesScreen(App& app, Part part)
    : ShelfScreen(app, nullptr, "Saved games"_msg), folder_(platform::homeFolder()) {
    choose(static_cast<int>(part));
}

std::vector<Shelf> SavesScreen::list() {
    const auto shelf = [](const Message& title, const Path& folder, const Message& whenEmpty) {
        const std::vector<Path> files = newestFirst(folder);
        return Shelf{title, counted(std::ssize(files), "{} game"_msg, "{} games"_msg), files, whenEmpty};
    };
    return {shelf("In progress"_msg, app().places().saves(),
                  "A game that you leave unfinished waits for you here."_msg),
            shelf("Replays"_msg, app().places().replays(),
                  "Finished Junqi games are kept here, to watch again."_msg)};
}

Buttons SavesScreen::actions() {
    const auto open = [this] {
        browse(app(), {"Open a file"_msg, folder_, {".json", ".jgs"}}, [this](const Path& file) {
            folder_ = file.parent_path();
            startLevel(app(), file);
        });
    };
    return {{.label = "Open a file"_msg, .key = "Ctrl+O", .action = open, .icon = ui::Icon::Folder}};
}

Buttons SavesScreen::choicesFor(const Path& file) {
    const auto discard = [this, file] {
        app().notify("It was moved to {}"_msg(moveInto(app().places().bin(), file).string()));
        refresh();
    };
    return {editCopyButton(file),
            copyButton(file),
            {.label = "Delete"_msg, .key = "Del", .action = discard, .look = ui::Look::Danger}};
}

void SavesScreen::drawDetails(ui::Ui& ui, Rect rect, const Preview& preview) {
    using std::chrono::system_clock;
    const auto age = std::filesystem::file_time_type::clock::now() - preview.written;
    const std::time_t written =
        system_clock::to_time_t(system_clock::now() - duration_cast<system_clock::duration>(age));
    const Message moves =
        counted(std::ssize(preview.session->history.played()), "saved|{} move"_msg, "saved|{} moves"_msg);
    ui.canvas.text("{} · {}"_msg(platform::localTime(written, "%m-%d %H:%M"), moves), rect,
                   {.size = 14, .color = theme::quiet});
}

} // namespace lianqi
