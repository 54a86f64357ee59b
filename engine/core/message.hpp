#pragma once

#include <concepts>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace lianqi {

/// Words for a person, in no language yet: an English pattern and the values for its `{}` gaps.
///
///     "board row {} has {} cells"_msg(row, count)
///
/// Only a literal can be a pattern, so a user's text is never taken for one. The pattern is also the key
/// in the language tables. Where one English text needs two translations, `"context|text"` tells them apart.
class Message {
public:
    /// Gives a pattern's translation, or nothing to keep the English.
    using Translate = std::function<std::string_view(std::string_view)>;

    Message() = default;

    /// Text that is shown exactly as it is.
    static Message verbatim(std::string_view text);

    /// Fills the gaps with messages, strings or whole numbers.
    template <class... Values>
    Message operator()(const Values&... values) const {
        Message filled = *this;
        filled.values_ = {from(values)...};
        return filled;
    }

    bool empty() const { return pattern_.empty() && text_.empty(); }
    std::string render(const Translate& translate) const;
    std::string english() const;

    bool operator==(const Message& other) const;

private:
    friend Message operator""_msg(const char* pattern, std::size_t length);

    static Message from(const Message& message) { return message; }
    static Message from(std::string_view text) { return verbatim(text); }
    static Message from(char letter) { return verbatim({&letter, 1}); }
    static Message from(std::integral auto number) { return verbatim(std::to_string(number)); }

    std::string_view pattern_;
    std::string text_;
    std::vector<Message> values_;
};

Message operator""_msg(const char* pattern, std::size_t length);

/// Picks the singular or the plural pattern, and fills it with the count.
Message counted(long long count, const Message& one, const Message& many);

/// A fault in what a user gave us, as opposed to a bug.
class Error : public std::runtime_error {
public:
    explicit Error(Message message);

    const Message& message() const { return message_; }

    /// The same fault, with where it happened put in front.
    Error within(const Message& place) const;

private:
    Message message_;
};

} // namespace lianqi
