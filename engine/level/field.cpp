#include "engine/level/field.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "engine/level/json_text.hpp"

namespace lianqi {

bool Field::isText() const {
    return value_->is_string();
}

std::optional<Field> Field::find(std::string_view key) const {
    expectObject();
    const auto found = value_->find(std::string(key));
    return found == value_->end() ? std::nullopt : std::optional(member(key, *found));
}

Field Field::require(std::string_view key) const {
    std::optional<Field> found = find(key);
    if (!found) {
        fail("the key {} is missing"_msg(inQuotes(key)));
    }
    return *found;
}

void Field::allowOnly(Names keys) const {
    expectObject();
    for (auto entry = value_->begin(); entry != value_->end(); ++entry) {
        if (std::ranges::find(keys, entry.key()) == keys.end()) {
            fail("unknown key {}: {}"_msg(inQuotes(entry.key()), suggestion(entry.key(), keys)));
        }
    }
}

std::vector<std::pair<std::string, Field>> Field::entries() const {
    expectObject();
    std::vector<std::pair<std::string, Field>> entries;
    for (auto entry = value_->begin(); entry != value_->end(); ++entry) {
        entries.emplace_back(entry.key(), member(entry.key(), *entry));
    }
    return entries;
}

std::vector<Field> Field::items(std::size_t limit) const {
    expectList(limit);
    std::vector<Field> items;
    for (std::size_t i = 0; i < value_->size(); ++i) {
        items.push_back(item(i));
    }
    return items;
}

std::vector<std::string> Field::texts(std::size_t limit) const {
    expectList(limit);
    std::vector<std::string> texts;
    texts.reserve(value_->size());
    for (const Json& each : *value_) {
        texts.push_back(each.is_string() ? each.get<std::string>() : item(texts.size()).text());
    }
    return texts;
}

std::string Field::text() const {
    expect(isText(), "text in quotation marks"_msg);
    return value_->get<std::string>();
}

bool Field::boolean() const {
    expect(value_->is_boolean(), "true or false"_msg);
    return value_->get<bool>();
}

long long Field::wideInteger(long long low, long long high) const {
    expect(!isText(), "a number without quotation marks"_msg);
    const double number = value_->is_number() ? value_->get<double>() : std::nan("");
    expect(number == std::floor(number) && number >= static_cast<double>(low) &&
               number <= static_cast<double>(high),
           "a whole number from {} to {}"_msg(low, high));
    return static_cast<long long>(number);
}

void Field::fail(const Message& cause) const {
    throw path_.empty() ? Error(cause) : Error(cause).within(Message::verbatim(path_));
}

Field Field::member(std::string_view key, const Json& value) const {
    return {value, path_.empty() ? excerpt(key) : path_ + '.' + excerpt(key)};
}

Field Field::item(std::size_t index) const {
    return {(*value_)[index], path_ + " #" + std::to_string(index + 1)};
}

std::size_t Field::indexIn(Names names) const {
    const std::string name = text();
    try {
        return lookUp(name, names, "value"_msg);
    } catch (const Error& error) {
        fail(error.message());
    }
}

void Field::expect(bool met, const Message& wanted) const {
    if (!met) {
        fail("expected {}, but found {}"_msg(wanted, excerpt(compactJson(*value_))));
    }
}

void Field::expectObject() const {
    expect(value_->is_object(), "keys and values in curly brackets"_msg);
}

void Field::expectList(std::size_t limit) const {
    expect(value_->is_array(), "a list in square brackets"_msg);
    if (value_->size() > limit) {
        fail("has {} entries, but the limit is {}"_msg(value_->size(), limit));
    }
}

} // namespace lianqi
