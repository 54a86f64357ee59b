#include "engine/level/writing.hpp"

#include <nlohmann/json.hpp>

#include "engine/level/json_text.hpp"

namespace lianqi {

std::string toText(const Level& level) {
    return tidyJson(toJson(level));
}

std::string toText(const Pack& pack) {
    Json file{{"format", levelFormat}};
    if (!pack.title.empty()) {
        file["title"] = toJson(pack.title);
    }
    for (const std::vector<Path>* entries : {&pack.levels, &pack.folders}) {
        for (const Path& entry : *entries) {
            file["levels"].push_back(entry.filename().string());
        }
    }
    return tidyJson(file);
}

} // namespace lianqi
