#include "game/language/capitals.hpp"

#include <cctype>

namespace lianqi {

Message capitalised(const Translator& translator, const Message& text) {
    std::string words = translator(text);
    if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') {
        words[0] = static_cast<char>(std::toupper(words[0]));
    }
    return Message::verbatim(words);
}

} // namespace lianqi
