#include "game/editor/draft_file.hpp"

#include "engine/level/json_text.hpp"
#include "engine/level/pack.hpp"
#include "game/game.hpp"
#include "game/platform/disk.hpp"
#include "game/play/library.hpp"
#include "game/screens/file_browser.hpp"

namespace lianqi {
namespace {

const std::array<Setting<std::string>, 6> recentSettings{
    {{"recent-1"}, {"recent-2"}, {"recent-3"}, {"recent-4"}, {"recent-5"}, {"recent-6"}}};

/// Ends a recovery copy's name, so that it finds its file again, unless that has changed.
std::string markOf(const Path& file, const std::string& bytes) {
    return digestOf(file.string() + bytes);
}

void remember(Profile& profile, const Path& file) {
    std::vector<Path> files = recentFiles(profile);
    std::erase(files, file);
    files.insert(files.begin(), file);
    files.resize(recentSettings.size());
    for (std::size_t index = 0; index < files.size(); ++index) {
        profile.set(recentSettings[index], files[index].string());
    }
}

} // namespace

std::vector<Path> recentFiles(const Profile& profile) {
    std::vector<Path> files;
    for (const Setting<std::string>& setting : recentSettings) {
        std::error_code missing;
        if (const Path file = profile.get(setting); exists(file, missing)) {
            files.push_back(file);
        }
    }
    return files;
}

DraftFile::DraftFile(Editor& editor, Path file, std::string bytes)
    : editor_(editor),
      file_(std::move(file)),
      bytesOnDisk_(std::move(bytes)),
      savedText_(editor.draft.text()),
      watch_(file_) {
    if (!file_.empty()) {
        remember(editor.app.profile(), file_);
    }
}

void DraftFile::recoveredFrom(const Path& copy) {
    recovery_ = copy;
    recoveryText_ = editor_.draft.text();
    savedText_.clear();
    for (const Path& file : recentFiles(editor_.app.profile())) {
        try {
            if (std::string bytes = readFile(file); copy.stem().string().ends_with(markOf(file, bytes))) {
                file_ = file;
                bytesOnDisk_ = std::move(bytes);
                watch_ = FileWatch(file_);
                return;
            }
        } catch (const Error&) {
            continue; // It cannot be the draft's file.
        }
    }
    editor_.draft.change(withNewId(editor_.draft.level()));
}

void DraftFile::update() {
    if (watch_.changed(editor_.app.now())) {
        reload(false);
    }
    keepRecoveryCopy();
}

void DraftFile::keepRecoveryCopy() {
    const std::string_view wanted = modified() ? editor_.draft.text() : std::string_view();
    if (wanted == recoveryText_) {
        return;
    }
    if (recoveryText_.empty()) {
        recovery_ =
            editor_.app.places().drafts() / (uniqueName() + '-' + markOf(file_, bytesOnDisk_) + ".json");
    }
    recoveryText_ = wanted;
    if (wanted.empty()) {
        editor_.app.scribe().remove(recovery_);
    } else {
        editor_.app.scribe().later(
            recovery_, [file = recovery_, text = recoveryText_] { platform::writeAtomically(file, text); });
    }
}

void DraftFile::reload(bool overUnsavedWork) {
    editor_.app.redraw();
    try {
        std::string bytes = readFile(file_);
        Level level = readDraft(bytes, rulebook());
        error_ = {};
        if (bytes == bytesOnDisk_) {
            return;
        }
        if (modified() && !overUnsavedWork) {
            editor_.app.notify("The file changed on disk. Your unsaved work here is kept."_msg);
            return;
        }
        editor_.draft.change(std::move(level));
        bytesOnDisk_ = std::move(bytes);
        savedText_ = editor_.draft.text();
        editor_.app.notify("The file changed, so the level was loaded again."_msg);
    } catch (const Error& error) {
        error_ = error.within(Message::verbatim(file_.filename().string())).message();
    }
}

void DraftFile::save(const Callback& then) {
    if (file_.empty()) {
        saveAs(then);
        return;
    }
    std::error_code ignored;
    const bool present = exists(file_, ignored);
    const bool changed = present && readFile(file_) != bytesOnDisk_;
    if (!changed && !(present && hasComments(bytesOnDisk_))) {
        write(file_, then);
        return;
    }
    ask(editor_.app, changed ? "The file has changed on disk"_msg : "The file has comments"_msg,
        changed ? "Saving over it would lose what was changed there."_msg
                : "Saving over it would lose them. Text in \"notes\" is always kept."_msg,
        {cancelButton(),
         {.label = "Load it"_msg, .key = "L", .action = [this] { reload(true); }, .enabled = changed},
         {.label = "Save over it"_msg,
          .key = "O",
          .action = [this, then] { write(file_, then); },
          .look = ui::Look::Danger},
         {.label = "Save as"_msg,
          .key = "Enter",
          .action = [this, then] { saveAs(then); },
          .look = ui::Look::Primary}});
}

void DraftFile::saveAs(const Callback& then) {
    App& app = editor_.app;
    const Path folder = file_.empty() ? app.places().myLevels() : file_.parent_path();
    const std::string stem = fileNameFor(editor_.draft.level().title.in(app.translator().language()),
                                         app.translator()("file name|level"_msg));
    browse(app, {"Save as"_msg, folder, {".json"}, unusedPath(folder, stem, ".json").filename().string()},
           [this, then](const Path& file) { write(file, then); });
}

void DraftFile::write(const Path& file, const Callback& then) {
    App& app = editor_.app;
    if (app.places().isShipped(file)) {
        throw Error("That folder holds the game's own levels. Save yours in My levels."_msg);
    }
    if (folded(file.filename().string()) == packFileName) {
        throw Error("That name is kept for a pack's title and order. Choose another."_msg);
    }
    std::error_code absent;
    if (exists(file_, absent) && !equivalent(file, file_, absent) && !editor_.draft.level().id.empty()) {
        editor_.draft.change(withNewId(editor_.draft.level())); // Or the two files would share their stars.
    }
    checkFileSize(editor_.draft.text().size());
    platform::writeAtomically(file, editor_.draft.text());
    file_ = file;
    bytesOnDisk_ = savedText_ = editor_.draft.text();
    watch_ = FileWatch(file_);
    error_ = {};
    keepRecoveryCopy();
    remember(app.profile(), file_);
    app.notify("Saved {}"_msg(file_.string()));
    if (then) {
        then();
    }
}

void DraftFile::confirmClosing(const Callback& then) {
    if (!modified()) {
        keepRecoveryCopy();
        then();
        return;
    }
    const auto discard = [this, then] {
        // If another screen then stops the quit, the next update makes the copy again.
        editor_.app.scribe().remove(recovery_);
        recoveryText_.clear();
        then();
    };
    ask(editor_.app, "Save your level?"_msg, "It has changes that are not saved."_msg,
        {cancelButton(),
         {.label = "Don't save"_msg, .key = "D", .action = discard, .look = ui::Look::Danger},
         {.label = "Save"_msg,
          .key = "Enter",
          .action = [this, then] { save(then); },
          .look = ui::Look::Primary}});
}

} // namespace lianqi
