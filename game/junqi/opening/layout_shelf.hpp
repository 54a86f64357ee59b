#pragma once

#include "engine/junqi/layout_file.hpp"
#include "game/profile/places.hpp"

namespace lianqi::junqi {

/// A layout's file, as a list shows it.
struct ShelvedLayout {
    Path file;
    Localized title;
    /// Absent if the file cannot be used, and then `error` says why.
    std::optional<Layout> layout;
    Message error;
    bool isOwn = false;
};

/// The player's own layouts, newest first, and then the built-in ones.
std::vector<ShelvedLayout> listLayouts(const Places& places);

/// Reads one of our layout files, or QQ's. Throws an Error that names the file.
NamedLayout loadLayout(const Path& file);

/// Adds a layout to the player's own, and never replaces one. Throws Error.
void keepLayout(const Places& places, const std::string& title, const Layout& layout);

} // namespace lianqi::junqi
