#include "game/language/translator.hpp"

#include <nlohmann/json.hpp>

#include "game/platform/folders.hpp"

namespace lianqi {

Translator::Translator(Language language) : language_(language) {
    if (language == Language::English) {
        return; // The patterns are the English.
    }
    for (const auto& file :
         std::filesystem::directory_iterator(platform::shippedFolder() / "assets/lang/zh")) {
        const Json table = Json::parse(readFile(file.path()));
        for (const auto& [pattern, translation] : table.items()) {
            table_.emplace(pattern, translation.get<std::string>());
        }
    }
}

std::string Translator::operator()(const Message& message) const {
    return message.render([this](std::string_view pattern) {
        const auto found = table_.find(pattern);
        return found == table_.end() ? std::string_view() : found->second;
    });
}

} // namespace lianqi
