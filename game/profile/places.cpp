#include "game/profile/places.hpp"

#include <algorithm>
#include <random>

#include <fmt/format.h>

#include "game/platform/locale.hpp"

namespace lianqi {

bool isInside(const Path& path, const Path& folder) {
    std::error_code failure;
    const Path inner = weakly_canonical(absolute(path, failure), failure);
    const Path outer = canonical(folder, failure);
    return !failure &&
           std::mismatch(outer.begin(), outer.end(), inner.begin(), inner.end()).first == outer.end();
}

bool Places::isShipped(const Path& path) const {
    return isInside(path, shippedLevels()) || isInside(path, assets());
}

std::filesystem::file_time_type writeTimeOf(const Path& file) {
    std::error_code missing;
    return last_write_time(file, missing);
}

std::vector<Path> newestFirst(const Path& folder) {
    std::error_code ignored;
    std::vector<std::pair<std::filesystem::file_time_type, Path>> dated;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (entry.path().extension() == ".json") {
            dated.emplace_back(entry.last_write_time(ignored), entry.path());
        }
    }
    std::ranges::sort(dated, std::greater());
    std::vector<Path> files(dated.size());
    std::ranges::transform(dated, files.begin(), [](const auto& each) { return each.second; });
    return files;
}

std::string uniqueName() {
    return fmt::format("{}-{:08x}", platform::localTime(std::time(nullptr), "%Y%m%d-%H%M%S"),
                       std::random_device()());
}

std::string fileNameFor(std::string_view text, std::string_view fallback) {
    constexpr std::size_t maxBytes = 60;
    std::string name;
    while (!text.empty() && name.size() < maxBytes) {
        const std::string_view character = firstCharacter(text);
        text.remove_prefix(character.size());
        if (character.size() > 1 || std::isalnum(static_cast<unsigned char>(character.front())) != 0) {
            name += folded(character);
        } else if (!name.empty() && name.back() != '-') {
            name += '-';
        }
    }
    name.erase(name.find_last_not_of('-') + 1);
    return name.empty() ? std::string(fallback) : name;
}

Path unusedPath(const Path& folder, const std::string& stem, std::string_view extension) {
    std::error_code ignored;
    Path path = folder / fmt::format("{}{}", stem, extension);
    for (int number = 2; exists(path, ignored); ++number) {
        path = folder / fmt::format("{}-{}{}", stem, number, extension);
    }
    return path;
}

Path moveInto(const Path& folder, const Path& file) {
    Path moved = unusedPath(folder, file.stem().string(), file.extension().string());
    std::error_code failure;
    create_directories(folder, failure);
    rename(file, moved, failure);
    if (failure) {
        throw Error("{} could not be moved: {}"_msg(file.string(), failure.message()));
    }
    return moved;
}

} // namespace lianqi
