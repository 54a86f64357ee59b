#pragma once

#include <optional>
#include <vector>

#include "engine/level/file.hpp"
#include "engine/level/localized.hpp"

namespace lianqi {

inline constexpr std::string_view packFileName = "pack.json";

/// A folder of levels. Its pack.json gives the title and the order; what that leaves out follows by name.
struct Pack {
    Path folder;
    Localized title;
    std::vector<Path> levels;
    std::vector<Path> folders;
    /// What is wrong with pack.json or the folder. The levels are listed all the same.
    std::optional<Message> error;
};

/// The pack in `folder`, then every pack under it, in order.
std::vector<Pack> readPacks(const Path& folder);

} // namespace lianqi
