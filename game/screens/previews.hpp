#pragma once

#include <map>

#include "game/app/app.hpp"
#include "game/play/session.hpp"

namespace lianqi {

/// What a list shows of a level or a save.
struct Preview {
    Path file;
    std::filesystem::file_time_type written;
    /// Absent if the file cannot be played, and then `error` says why.
    std::optional<Session> session;
    Message error;

    Message title(const Translator& translate) const;
    void draw(App& app, Rect rect) const;
};

Preview loadPreview(const Path& file, const Places& places);

/// Loads the previews that are asked for in the background, so that a list of any length opens at once.
class Previews {
public:
    explicit Previews(App& app) : app_(app) {}

    /// Null until it has been loaded.
    const Preview* find(const Path& file);
    /// Starts on what was asked for in vain since the last call. Call it at the end of each frame.
    void loadWanted();
    /// Forgets those whose files have changed. Returns whether there were any.
    bool refresh();

private:
    struct Entry {
        Preview preview;
        long long lastWanted;
    };

    App& app_;
    std::map<Path, Entry> loaded_;
    std::vector<Path> wanted_;
    long long frame_ = 0;
    Task task_;
};

} // namespace lianqi
