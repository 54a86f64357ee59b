#pragma once

#include "game/app/app.hpp"

namespace lianqi {

struct Browse {
    Message title;
    Path folder;
    /// The files to list, such as ".json". A name to save under gets the first, unless it has one of them.
    std::vector<std::string> extensions;
    /// Given only for saving. The player is asked before a file is replaced.
    std::optional<std::string> saveAs;
};

/// Lets the player pick a file, on a sheet over the screen.
void browse(App& app, const Browse& request, const std::function<void(const Path&)>& accept);

} // namespace lianqi
