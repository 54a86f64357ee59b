#include "engine/level/localized.hpp"

#include <array>

#include <nlohmann/json.hpp>

namespace lianqi {

Localized readLocalized(const Field& field) {
    if (!field.json().is_object()) {
        return {field.text(), field.text()};
    }
    field.allowOnly(std::array<std::string_view, 2>{"en", "zh"});
    const auto textOf = [&](std::string_view key) {
        const std::optional<Field> found = field.find(key);
        return found ? found->text() : "";
    };
    return {textOf("en"), textOf("zh")};
}

Json toJson(const Localized& text) {
    if (text.en == text.zh) {
        return text.en;
    }
    Json both;
    if (!text.en.empty()) {
        both["en"] = text.en;
    }
    if (!text.zh.empty()) {
        both["zh"] = text.zh;
    }
    return both;
}

} // namespace lianqi
