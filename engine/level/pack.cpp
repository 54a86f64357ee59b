#include "engine/level/pack.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <nlohmann/json.hpp>

#include "engine/level/json_text.hpp"
#include "engine/level/level.hpp"

namespace lianqi {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxListed = 100'000;

/// Pads each run of digits to one width, so that "level 2" sorts before "level 10".
std::string sortKey(std::string_view name) {
    constexpr std::size_t digitsWidth = 20;
    std::string key;
    const std::string lower = folded(name);
    for (std::string_view rest = lower; !rest.empty();) {
        const std::size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
        const std::size_t length = std::max<std::size_t>(digits, 1);
        key.append(digits > 0 && digits < digitsWidth ? digitsWidth - digits : 0, '0');
        key += rest.substr(0, length);
        rest.remove_prefix(length);
    }
    return key;
}

bool isLevelFile(const Path& path) {
    const std::string extension = folded(path.extension().string());
    return extension == ".json" || extension == ".jgs";
}

/// Moves the entries that `order` names to the front. Names are matched, never opened as paths.
void reorder(std::vector<Path>& entries, const Field& order) {
    std::map<std::string, Path> byName;
    for (const Path& entry : entries) {
        byName.emplace(folded(entry.stem().string()), entry);
    }
    for (const Path& entry : entries) {
        byName[folded(entry.filename().string())] = entry;
    }
    std::map<Path, std::size_t> ranks;
    std::optional<std::string> missing;
    for (const std::string& name : order.texts(maxListed)) {
        if (const auto found = byName.find(folded(name)); found != byName.end()) {
            ranks.emplace(found->second, ranks.size());
        } else if (!missing) {
            missing = name;
        }
    }
    std::ranges::stable_sort(entries, {}, [&](const Path& entry) {
        const auto rank = ranks.find(entry);
        return rank == ranks.end() ? ranks.size() : rank->second;
    });
    if (missing) {
        order.fail("{} is not in this folder"_msg(inQuotes(*missing)));
    }
}

void applyPackFile(const Path& path, Pack& pack, std::vector<Path>& entries) {
    const Json document = parseJson(readFile(path));
    const Field file(document);
    checkFormat(file, levelFormat);
    file.allowOnly(std::array<std::string_view, 4>{"$schema", "format", "title", "levels"});
    if (const auto title = file.find("title")) {
        pack.title = readLocalized(*title);
    }
    if (const auto order = file.find("levels")) {
        reorder(entries, *order);
    }
}

Pack readPack(const Path& folder) {
    const std::string name = folder.filename().string();
    Pack pack{.folder = folder, .title = {name, name}};
    std::set<std::pair<std::string, Path>> sorted;
    std::set<Path> folders;
    std::optional<Path> packFile;
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure), end; entry != end; entry.increment(failure)) {
        const std::string entryName = entry->path().filename().string();
        std::error_code ignored;
        if (folded(entryName) == packFileName) {
            packFile = entry->path();
        } else if (entryName.starts_with('.')) {
            continue;
        } else if (entry->is_directory(ignored)) {
            folders.insert(entry->path());
            sorted.emplace(sortKey(entryName), entry->path());
        } else if (isLevelFile(entry->path()) && !entry->is_other(ignored)) {
            sorted.emplace(sortKey(entry->path().stem().string()), entry->path());
        }
    }
    std::vector<Path> entries;
    entries.reserve(sorted.size());
    for (const auto& [key, path] : sorted) {
        entries.push_back(path);
    }
    try {
        if (failure) {
            throw Error("the folder cannot be read: {}"_msg(failure.message()));
        }
        if (packFile) {
            applyPackFile(*packFile, pack, entries);
        }
    } catch (const Error& error) {
        pack.error = error.message();
    }
    for (Path& entry : entries) {
        (folders.contains(entry) ? pack.folders : pack.levels).push_back(std::move(entry));
    }
    return pack;
}

void collect(const Path& folder, std::set<Path>& visited, std::vector<Pack>& packs) {
    std::error_code ignored;
    if (!visited.insert(fs::weakly_canonical(folder, ignored)).second) {
        return; // A link has led back here.
    }
    packs.push_back(readPack(folder));
    for (const Path& inner : std::vector(packs.back().folders)) {
        collect(inner, visited, packs);
    }
}

} // namespace

std::vector<Pack> readPacks(const Path& folder) {
    std::set<Path> visited;
    std::vector<Pack> packs;
    collect(folder, visited, packs);
    return packs;
}

} // namespace lianqi
