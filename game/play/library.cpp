#include "game/play/library.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/random.hpp"
#include "engine/level/pack.hpp"

namespace lianqi {
namespace {

std::array<std::pair<std::string_view, Path>, 2> rootsOf(const Places& places) {
    return {{{"shipped/", places.shippedLevels()}, {"mine/", places.myLevels()}}};
}

/// Empty if the file is not under the root.
Path pathUnder(const Path& root, const Path& file) {
    std::error_code ignored;
    return isInside(file, root) ? relative(file, root, ignored) : Path();
}

} // namespace

Bearings bearingsOf(const Path& file, const Places& places) {
    const Path shipped = pathUnder(places.shippedLevels(), file);
    const Path mine = pathUnder(places.myLevels(), file);
    if (shipped.empty() && mine.empty()) {
        return {};
    }
    const Path own = shipped.empty() ? places.myLevels() / mine : places.shippedLevels() / shipped;
    Bearings bearings;
    int count = 0;
    bool found = false;
    for (const Pack& pack :
         readPacks(shipped.empty() ? own.parent_path() : places.shippedLevels() / *shipped.begin())) {
        for (const Path& level : pack.levels) {
            if (found) {
                bearings.next = level;
                return bearings;
            }
            ++count;
            found = level == own;
            if (found) {
                bearings = {pack.folder == places.myLevels() ? Localized() : pack.title,
                            shipped.empty() ? 0 : count};
            }
        }
    }
    return bearings;
}

std::string nameOfLevel(const Path& file, const Places& places) {
    for (const auto& [prefix, root] : rootsOf(places)) {
        if (const Path inner = file.empty() ? file : pathUnder(root, file); !inner.empty()) {
            return std::string(prefix) + inner.generic_string();
        }
    }
    return {};
}

Path levelNamed(std::string_view name, const Places& places) {
    for (const auto& [prefix, root] : rootsOf(places)) {
        if (!name.starts_with(prefix)) {
            continue;
        }
        for (const Pack& pack : readPacks(root)) {
            for (const Path& level : pack.levels) {
                if (level.lexically_relative(root).generic_string() == name.substr(prefix.size())) {
                    return level;
                }
            }
        }
    }
    return {};
}

std::string digestOf(std::string_view text) {
    std::uint64_t digest = text.size();
    for (const char byte : text) {
        digest = scrambled(digest + static_cast<unsigned char>(byte));
    }
    return fmt::format("{:016x}", digest);
}

Path newSaveFor(std::string_view key, const Places& places) {
    return places.saves() / fmt::format("{}-{}.json", digestOf(key), uniqueName());
}

Path saveOf(std::string_view key, const std::vector<Path>& saves) {
    const std::string digest = digestOf(key);
    const auto found = std::ranges::find_if(
        saves, [&](const Path& save) { return save.filename().string().starts_with(digest); });
    return found == saves.end() ? Path() : *found;
}

} // namespace lianqi
