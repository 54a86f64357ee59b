#pragma once

#include <map>
#include <string>

#include "engine/core/message.hpp"
#include "engine/level/localized.hpp"

namespace lianqi {

/// Puts messages into one language, from the tables in `assets/lang`.
class Translator {
public:
    explicit Translator(Language language = Language::English);

    Language language() const { return language_; }

    std::string operator()(const Message& message) const;
    Message operator()(const Localized& text) const { return Message::verbatim(text.in(language_)); }

private:
    Language language_;
    std::map<std::string, std::string, std::less<>> table_;
};

} // namespace lianqi
