#include "game/junqi/opening/layout_shelf.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "engine/level/json_text.hpp"
#include "game/platform/disk.hpp"

namespace lianqi::junqi {
namespace {

Path ownFolder(const Places& places) {
    return places.user / "layouts";
}

ShelvedLayout shelve(const Path& file, bool isOwn) {
    ShelvedLayout shelved{.file = file, .title = {file.stem().string()}, .isOwn = isOwn};
    try {
        const NamedLayout named = loadLayout(file);
        shelved.layout = named.layout;
        shelved.title = named.title.empty() ? shelved.title : named.title;
    } catch (const Error& error) {
        shelved.error = error.message();
    }
    return shelved;
}

} // namespace

std::vector<ShelvedLayout> listLayouts(const Places& places) {
    std::vector<ShelvedLayout> all;
    for (const Path& file : newestFirst(ownFolder(places))) {
        all.push_back(shelve(file, true));
    }
    std::vector<Path> builtIn = newestFirst(places.assets() / "layouts");
    std::ranges::sort(builtIn);
    for (const Path& file : builtIn) {
        all.push_back(shelve(file, false));
    }
    return all;
}

NamedLayout loadLayout(const Path& file) {
    try {
        return readLayoutFile(readFile(file));
    } catch (const Error& error) {
        throw error.within(Message::verbatim(file.string()));
    }
}

void keepLayout(const Places& places, const std::string& title, const Layout& layout) {
    platform::writeAtomically(unusedPath(ownFolder(places), fileNameFor(title, "layout"), ".json"),
                              tidyJson(toJson(NamedLayout{{title}, layout})));
}

} // namespace lianqi::junqi
