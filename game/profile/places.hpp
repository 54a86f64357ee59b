#pragma once

#include <vector>

#include "engine/level/file.hpp"

namespace lianqi {

/// Where things are kept.
struct Places {
    Path shipped;
    Path user;

    Path assets() const { return shipped / "assets"; }
    Path shippedLevels() const { return shipped / "levels"; }
    Path profile() const { return user / "profile.json"; }
    Path myLevels() const { return user / "levels"; }
    Path saves() const { return user / "saves"; }
    Path replays() const { return user / "replays"; }
    Path drafts() const { return user / "drafts"; }
    /// What the player deletes goes here.
    Path bin() const { return user / "deleted"; }

    bool isShipped(const Path& path) const;
};

/// Whether `path` lies under `folder`, wherever links lead.
bool isInside(const Path& path, const Path& folder);

/// The earliest time there is, if the file is missing.
std::filesystem::file_time_type writeTimeOf(const Path& file);

/// The JSON files directly in a folder, which need not exist; the last one written comes first.
std::vector<Path> newestFirst(const Path& folder);

/// The time and a random tail: no other file has this name, even one from another copy of the program.
std::string uniqueName();

/// A file name made from the letters and digits of a player's text, which is never itself used as a path.
std::string fileNameFor(std::string_view text, std::string_view fallback);

/// `stem` in `folder`, with a number added if that is taken.
Path unusedPath(const Path& folder, const std::string& stem, std::string_view extension);

/// Moves a file or folder, replacing nothing, and gives its new path. Throws Error.
Path moveInto(const Path& folder, const Path& file);

} // namespace lianqi
