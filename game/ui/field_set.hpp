#pragma once

#include "game/ui/inputs.hpp"
#include "game/ui/text_field.hpp"

namespace lianqi::ui {

/// Text fields for values that are kept elsewhere, and may change there, as by undo.
class FieldSet {
public:
    /// `set` is called at each change. If it throws Error, the field shows why and keeps what was typed, and
    /// the value goes back to what it was before the typing began.
    void text(Ui& ui, const std::string& id, Rect rect, const std::string& value, const Message& placeholder,
              const TextField::OnText& set);

    /// A whole number, or nothing while the field is empty and shows `whenEmpty`.
    void number(Form& form, const Message& label, std::optional<long long> value, long long low,
                long long high, const Message& whenEmpty,
                const std::function<void(std::optional<long long>)>& set);

private:
    struct Entry {
        TextField field;
        /// The value last seen; absent just after typing, which is about to change it.
        std::optional<std::string> seen;
        std::string beforeTyping;
        Message error;
    };

    std::map<std::string, Entry> entries_;
};

/// Nothing for blank text. Throws Error for anything else that is not a whole number in the range.
std::optional<long long> readNumber(std::string_view text, long long low, long long high);

} // namespace lianqi::ui
