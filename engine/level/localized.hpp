#pragma once

#include <string>

#include "engine/level/field.hpp"

namespace lianqi {

enum class Language { English, Chinese };

/// An author's text, in one language or both.
struct Localized {
    std::string en;
    std::string zh;

    /// Falls back on the other language.
    const std::string& in(Language language) const {
        return (language == Language::Chinese && !zh.empty()) || en.empty() ? zh : en;
    }
    bool empty() const { return en.empty() && zh.empty(); }
    bool operator==(const Localized&) const = default;
};

/// Reads one string, or an object with "en" and "zh".
Localized readLocalized(const Field& field);
Json toJson(const Localized& text);

} // namespace lianqi
