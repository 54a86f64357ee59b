#pragma once

#include <string_view>

#include "engine/junqi/layout.hpp"
#include "engine/level/localized.hpp"

namespace lianqi::junqi {

inline constexpr int layoutFormat = 1;

/// A built-in layout, or one that a player has saved. Its file has six rows of five names, front row first,
/// with "." for a camp:
///
///     {"format": 1, "title": "Iron gate", "rows": ["general captain colonel …", "bomb . major . …", …]}
struct NamedLayout {
    /// May be empty, as it is for a `.jql` file.
    Localized title;
    Layout layout;

    bool operator==(const NamedLayout&) const = default;
};

/// Reads such a file, or a QQ `.jql` file. The army must be whole and legal. Throws Error.
NamedLayout readLayoutFile(std::string_view bytes);

Json toJson(const NamedLayout& named);

} // namespace lianqi::junqi
