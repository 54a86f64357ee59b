#pragma once

#include "game/editor/editor.hpp"
#include "game/profile/file_watch.hpp"

namespace lianqi {

/// A draft's ties to the disk: its file, which it follows and never overwrites unasked, and a copy of unsaved
/// work that outlives a crash.
class DraftFile {
public:
    /// `bytes` are what `file` held when the draft was read. An empty path is a draft with no file yet.
    DraftFile(Editor& editor, Path file, std::string bytes);

    const Path& path() const { return file_; }
    bool modified() const { return editor_.draft.text() != savedText_; }
    /// Why the file as it is now cannot be read, if it cannot.
    const Message& error() const { return error_; }

    /// The draft came from this recovery copy, which it takes over. It goes back to its file if that is as it
    /// was, and is otherwise a level of its own.
    void recoveredFrom(const Path& copy);

    /// Reloads a file that has changed, and keeps the recovery copy up to date.
    void update();

    /// These may ask the player first. `then` is called only once the work is safe, or given up.
    void save(const Callback& then = {});
    void saveAs(const Callback& then = {});
    void confirmClosing(const Callback& then);

private:
    void reload(bool overUnsavedWork);
    void write(const Path& file, const Callback& then);
    void keepRecoveryCopy();

    Editor& editor_;
    Path file_;
    std::string bytesOnDisk_;
    std::string savedText_;
    FileWatch watch_;
    Message error_;
    Path recovery_;
    std::string recoveryText_;
};

/// The files last opened or saved in the editor, the latest first.
std::vector<Path> recentFiles(const Profile& profile);

} // namespace lianqi
