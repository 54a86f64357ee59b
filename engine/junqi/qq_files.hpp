#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/junqi/layout.hpp"
#include "engine/level/level.hpp"

namespace lianqi::junqi {

/// Whether the bytes are meant as one of QQ Games' files, even if their start is damaged.
bool isQqFile(std::string_view bytes);

/// Reads QQ Games' `.jql` layout, which must be a whole, legal army. Throws Error with the offset.
Layout readJql(std::string_view bytes);
std::string writeJql(const Layout& layout);

/// Reads QQ Games' `.jgs` replay, checking every move and fight. Throws Error with the offset and the move.
Level readJgs(std::string_view bytes);

/// Either file as a level, or nothing for other bytes. A layout becomes south's army, among three random
/// ones.
std::optional<Level> importQqFile(std::string_view bytes);

} // namespace lianqi::junqi
