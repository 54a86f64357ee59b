#include "engine/core/message.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

namespace lianqi {

Message Message::verbatim(std::string_view text) {
    Message message;
    message.text_ = text;
    return message;
}

std::string Message::render(const Translate& translate) const {
    if (pattern_.empty()) {
        return text_;
    }
    std::string_view pattern = translate(pattern_);
    if (pattern.empty()) {
        const std::size_t contextEnd = pattern_.find('|');
        pattern = contextEnd == std::string_view::npos ? pattern_ : pattern_.substr(contextEnd + 1);
    }
    if (values_.empty()) {
        return std::string(pattern);
    }
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (const Message& value : values_) {
        values.push_back(value.render(translate));
    }
    return fmt::vformat(pattern, values);
}

std::string Message::english() const {
    return render([](std::string_view) { return std::string_view(); });
}

// Not defaulted, since clang 16 crashes on a defaulted comparison that recurses.
bool Message::operator==(const Message& other) const {
    return pattern_ == other.pattern_ && text_ == other.text_ && values_ == other.values_;
}

Message operator""_msg(const char* pattern, std::size_t length) {
    Message message;
    message.pattern_ = {pattern, length};
    return message;
}

Message counted(long long count, const Message& one, const Message& many) {
    return (count == 1 ? one : many)(count);
}

Error::Error(Message message) : std::runtime_error(message.english()), message_(std::move(message)) {}

Error Error::within(const Message& place) const {
    return Error("{}: {}"_msg(place, message_));
}

} // namespace lianqi
