#include "game/screens/my_levels_screen.hpp"

#include "engine/level/json_text.hpp"
#include "engine/level/writing.hpp"
#include "game/editor/draft.hpp"
#include "game/editor/open_editor.hpp"
#include "game/platform/disk.hpp"
#include "game/screens/start_level.hpp"

namespace lianqi {
namespace {

/// The list in which an entry of a pack is ordered.
auto& siblingsOf(auto& pack, const Path& entry) {
    return std::ranges::count(pack.folders, entry) > 0 ? pack.folders : pack.levels;
}

bool isTaken(const std::string& id, const Places& places) {
    const auto hasIt = [&](const Path& file) {
        try {
            return readDraftFile(file).id == id;
        } catch (const Error&) {
            return false;
        }
    };
    return std::ranges::any_of(std::array{places.myLevels(), places.shippedLevels()}, [&](const Path& root) {
        return std::ranges::any_of(readPacks(root),
                                   [&](const Pack& pack) { return std::ranges::any_of(pack.levels, hasIt); });
    });
}

} // namespace

MyLevelsScreen::MyLevelsScreen(App& app) : ShelfScreen(app, nullptr, "My levels"_msg) {}

std::vector<Shelf> MyLevelsScreen::list() {
    const Path root = app().places().myLevels();
    std::error_code shownByThePack;
    create_directories(root, shownByThePack);
    packs_ = readPacks(root);
    stamps_ = stamps();
    std::vector<Shelf> shelves;
    shelves.reserve(packs_.size());
    for (const Pack& each : packs_) {
        const bool unnamedRoot = each.folder == root && each.title.en == root.filename();
        shelves.push_back(
            {.title = unnamedRoot ? "My levels"_msg : app().translator()(each.title),
             .note = counted(std::ssize(each.levels), "{} level"_msg, "{} levels"_msg),
             .files = each.levels,
             .whenEmpty =
                 "Make a level, paste one from a friend, or put files in {}"_msg(each.folder.string()),
             .error = each.error ? Error(*each.error).within(Message::verbatim(packFileName)).message()
                                 : Message()});
    }
    return shelves;
}

std::vector<std::filesystem::file_time_type> MyLevelsScreen::stamps() const {
    std::vector<std::filesystem::file_time_type> times;
    for (const Pack& each : packs_) {
        times.insert(times.end(), {writeTimeOf(each.folder), writeTimeOf(each.folder / packFileName)});
    }
    return times;
}

const Pack& MyLevelsScreen::packIn(const Path& folder) const {
    return *std::ranges::find(packs_, folder, &Pack::folder);
}

void MyLevelsScreen::show(const Path& folder) {
    refresh();
    if (const auto found = std::ranges::find(packs_, folder, &Pack::folder); found != packs_.end()) {
        choose(static_cast<int>(found - packs_.begin()));
    }
}

Buttons MyLevelsScreen::actions() {
    return {{.label = "Packs"_msg, .key = "P", .action = [this] { offerPackChoices(); }},
            {.label = "Paste"_msg, .key = "Ctrl+V", .action = [this] { paste(); }},
            {.label = "New level"_msg,
             .key = "Ctrl+N",
             .action = [this] { openEditor(app()); },
             .look = ui::Look::Primary}};
}

Buttons MyLevelsScreen::choicesFor(const Path& file) {
    return {
        {.label = "Edit"_msg, .key = "E", .action = [this, file] { app().push(editorOnFile(app(), file)); }},
        editCopyButton(file),
        copyButton(file),
        stepButton(file, -1),
        stepButton(file, 1),
        {.label = "Move to another pack"_msg,
         .key = "P",
         .action = [this, file] { offerMove(file); },
         .enabled = packs_.size() > 1},
        {.label = "Delete"_msg,
         .key = "Del",
         .action = [this, file] { moveOut(file, app().places().bin()); },
         .look = ui::Look::Danger}};
}

/// The text is kept as it came, unless its id would share another level's stars and saved game.
void MyLevelsScreen::paste() {
    const std::string text = app().ui().desktop.clipboard();
    Level level;
    try {
        level = readDraft(text, rulebook());
    } catch (const Error& error) {
        throw error.within("The clipboard holds no level"_msg);
    }
    const Path file = unusedPath(
        pack().folder,
        fileNameFor(level.title.in(app().translator().language()), app().translator()("file name|level"_msg)),
        ".json");
    platform::writeAtomically(
        file, !level.id.empty() && isTaken(level.id, app().places()) ? toText(withNewId(level)) : text);
    app().notify("Saved {}"_msg(file.string()));
    refresh();
}

void MyLevelsScreen::offerPackChoices() {
    Buttons choices{{.label = "New pack"_msg, .key = "N", .action = [this] { makePack(); }},
                    {.label = "Rename this pack"_msg, .key = "F2", .action = [this] { renamePack(); }}};
    if (const Path folder = pack().folder; chosen() > 0) {
        choices.push_back(stepButton(folder, -1));
        choices.push_back(stepButton(folder, 1));
        choices.push_back({.label = "Delete this pack"_msg,
                           .key = "Del",
                           .action = [this, folder] { moveOut(folder, app().places().bin()); },
                           .look = ui::Look::Danger});
    }
    showMenu(app(), "Packs"_msg, choices);
}

void MyLevelsScreen::makePack() {
    prompt(app(), "Name the pack"_msg, "", [this](const std::string& name) {
        if (trimmed(name).empty()) {
            throw Error("Type a name first."_msg);
        }
        const Path folder = unusedPath(app().places().myLevels(), fileNameFor(name, "pack"), "");
        platform::writeAtomically(folder / packFileName, toText(Pack{.title = {name, name}}));
        show(folder);
    });
}

void MyLevelsScreen::renamePack() {
    const Language language = app().translator().language();
    prompt(app(), "Name the pack"_msg, pack().title.in(language), [this, language](const std::string& name) {
        rewrite(pack(), [name, language](Pack& changed) {
            if (changed.title.en == changed.title.zh) {
                changed.title = {name, name};
            } else {
                (language == Language::Chinese ? changed.title.zh : changed.title.en) = name;
            }
        });
    });
}

ui::Button MyLevelsScreen::stepButton(const Path& entry, int step) {
    const Pack& parent = packIn(entry.parent_path());
    const std::vector<Path>& siblings = siblingsOf(parent, entry);
    const auto place = std::ranges::find(siblings, entry) - siblings.begin();
    const auto swap = [entry, place, step](Pack& changed) {
        std::vector<Path>& order = siblingsOf(changed, entry);
        std::swap(order[place], order[place + step]);
    };
    return {.label = step < 0 ? "Move earlier"_msg : "Move later"_msg,
            .key = step < 0 ? "PgUp" : "PgDn",
            .action = [this, parent, swap] { rewrite(parent, swap); },
            .enabled = place + step >= 0 && place + step < std::ssize(siblings)};
}

void MyLevelsScreen::offerMove(const Path& file) {
    Buttons choices;
    for (const Pack& each : packs_) {
        if (each.folder != file.parent_path()) {
            choices.push_back(
                {.label = &each == &packs_.front() ? "My levels"_msg : app().translator()(each.title),
                 .action = [this, file, folder = each.folder] { moveOut(file, folder); }});
        }
    }
    showMenu(app(), "Move to another pack"_msg, choices);
}

void MyLevelsScreen::moveOut(const Path& entry, const Path& destination) {
    rewrite(packIn(entry.parent_path()), [this, entry, destination](Pack& changed) {
        app().notify("It was moved to {}"_msg(moveInto(destination, entry).string()));
        std::erase(siblingsOf(changed, entry), entry);
    });
}

void MyLevelsScreen::rewrite(const Pack& original, const std::function<void(Pack&)>& change) {
    const Path file = original.folder / packFileName;
    const auto apply = [this, original, change, file, shown = pack().folder] {
        Pack changed = original;
        change(changed);
        platform::writeAtomically(file, toText(changed));
        show(shown);
    };
    std::error_code ignored;
    if (exists(file, ignored) && (original.error || hasComments(readFile(file)))) {
        ask(app(), "Replace this file?"_msg,
            "{} has comments or errors, which would be lost."_msg(file.string()),
            {cancelButton(),
             {.label = "Replace"_msg, .key = "R", .action = apply, .look = ui::Look::Danger}});
    } else {
        apply();
    }
}

} // namespace lianqi
