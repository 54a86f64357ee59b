#include "game/ui/field_set.hpp"

#include "engine/core/number.hpp"

namespace lianqi::ui {

void FieldSet::text(Ui& ui, const std::string& id, Rect rect, const std::string& value,
                    const Message& placeholder, const TextField::OnText& set) {
    Entry& entry = entries_[id];
    if (!ui.hasFocus(id) || entry.seen.value_or(value) != value) {
        entry.field.setText(value);
        entry.beforeTyping = value;
        entry.error = {};
    }
    entry.seen = value;
    entry.field.show(ui, id, rect, placeholder, [&entry, set](const std::string& typed) {
        entry.seen.reset();
        entry.error = {};
        try {
            set(typed);
        } catch (const Error& error) {
            entry.error = error.message();
            set(entry.beforeTyping);
        }
    });
    if (!entry.error.empty()) {
        ui.canvas.outline(rect, theme::coral, theme::radius, 2);
        ui.tooltip(rect, entry.error);
    }
}

void FieldSet::number(Form& form, const Message& label, std::optional<long long> value, long long low,
                      long long high, const Message& whenEmpty,
                      const std::function<void(std::optional<long long>)>& set) {
    text(form.ui(), label.english(), form.row(label), value ? std::to_string(*value) : "", whenEmpty,
         [=](const std::string& typed) { set(readNumber(typed, low, high)); });
}

std::optional<long long> readNumber(std::string_view text, long long low, long long high) {
    text = trimmed(text);
    return text.empty() ? std::nullopt : std::optional(parseWhole(text, low, high));
}

} // namespace lianqi::ui
