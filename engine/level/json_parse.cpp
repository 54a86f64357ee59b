#include <algorithm>
#include <array>
#include <set>

#include <nlohmann/json.hpp>

#include "engine/core/text.hpp"
#include "engine/level/json_text.hpp"

namespace lianqi {
namespace {

Message notUtf8() {
    return "not UTF-8: save the file as UTF-8"_msg;
}

bool isUtf8(std::string_view text) {
    try {
        return !Json(text).dump().empty();
    } catch (const Json::type_error&) {
        return false;
    }
}

Message placeOf(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    int column = 1;
    for (std::string_view line = before.substr(before.rfind('\n') + 1); !line.empty(); ++column) {
        line.remove_prefix(firstCharacter(line).size());
    }
    return "line {}, column {}"_msg(std::ranges::count(before, '\n') + 1, column);
}

/// Names the slips that people make in JSON. `rest` starts where the parser gave up.
Message causeOf(std::string_view before, std::string_view rest, std::string_view diagnosis) {
    constexpr std::array<std::pair<std::string_view, char>, 10> lookAlikes{{
        {"，", ','},
        {"：", ':'},
        {"“", '"'},
        {"”", '"'},
        {"'", '"'},
        {"【", '['},
        {"】", ']'},
        {"｛", '{'},
        {"｝", '}'},
        {"\u3000", ' '},
    }};
    const auto says = [&](std::string_view words) { return diagnosis.find(words) != std::string_view::npos; };
    const std::string_view found = firstCharacter(rest);
    if (says("control character") || says("missing closing quote")) {
        return found == "\t" ? "a tab inside quotation marks: use a space"_msg
                             : "the text has no closing quotation mark"_msg;
    }
    if (says("backslash")) {
        return "a lone backslash: write it twice"_msg;
    }
    if (rest.empty()) {
        return "the file ends too soon: a closing bracket may be missing"_msg;
    }
    for (const auto& [typed, meant] : lookAlikes) {
        if (found == typed) {
            return "JSON does not allow {} here: type the plain {}"_msg(typed, meant);
        }
    }
    if ((found == "]" || found == "}") && trimmed(before).ends_with(',')) {
        return "a comma before {}: remove the comma"_msg(found);
    }
    if (says("expected ':'")) {
        return "a colon is missing after the key"_msg;
    }
    if (says("expected end of input")) {
        return "more follows the last closing bracket: a file holds one level"_msg;
    }
    if (says("unexpected string literal")) {
        return "a comma is missing before this text"_msg;
    }
    return "unexpected {}: check the commas, brackets and quotation marks"_msg(
        inQuotes(rest.substr(0, rest.find_first_of("\r\n"))));
}

/// Builds the document from the parser's events. The library's own builder keeps the last of two equal
/// keys silently, and takes quadratic time over a wide object.
class Builder final : public Json::json_sax_t {
public:
    Builder(std::string_view text, Json& document) : text_(text), document_(document) {}

    bool null() override { return inObject() || add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(true); }
    bool start_array(std::size_t /*size*/) override { return open(false); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        Container& object = open_.back();
        object.key = folded(name);
        if (!object.seen.insert(object.key).second) {
            const Error repeated("repeated key {}: keep only one"_msg(inQuotes(name)));
            const bool nested = open_.size() > 1 && open_[open_.size() - 2].isObject;
            throw nested ? repeated.within(Message::verbatim(inQuotes(open_[open_.size() - 2].key)))
                         : repeated;
        }
        return true;
    }

    bool parse_error(std::size_t read, const std::string& /*token*/, const Json::exception& fault) override {
        if (!isUtf8(text_)) {
            throw Error(notUtf8());
        }
        const std::size_t offset = std::min(read - 1, text_.size());
        throw Error(causeOf(text_.substr(0, offset), text_.substr(offset), fault.what()))
            .within(placeOf(text_, offset));
    }

private:
    struct Container {
        bool isObject;
        std::string key;
        std::set<std::string> seen;
        std::vector<std::string> keys;
        Json::array_t values;
    };

    bool inObject() const { return !open_.empty() && open_.back().isObject; }

    bool add(Json value) {
        if (open_.empty()) {
            document_ = std::move(value);
            return true;
        }
        if (inObject()) {
            open_.back().keys.push_back(open_.back().key);
        }
        open_.back().values.push_back(std::move(value));
        return true;
    }

    bool open(bool isObject) {
        if (open_.size() == maxNesting) {
            throw Error("brackets are nested more than {} deep"_msg(maxNesting));
        }
        open_.push_back({.isObject = isObject});
        return true;
    }

    bool close() {
        Container done = std::move(open_.back());
        open_.pop_back();
        if (!done.isObject) {
            return add(std::move(done.values));
        }
        Json::object_t object;
        object.reserve(done.keys.size());
        for (std::size_t i = 0; i < done.keys.size(); ++i) {
            object.emplace_back(std::move(done.keys[i]), std::move(done.values[i]));
        }
        return add(std::move(object));
    }

    std::string_view text_;
    Json& document_;
    std::vector<Container> open_;
};

} // namespace

Json parseJson(std::string_view text) {
    // The parser would take a zero byte for the end of the text, and ignore the rest.
    if (text.find('\0') != std::string_view::npos) {
        throw Error(notUtf8());
    }
    if (trimmed(text).empty()) {
        throw Error("the file is empty"_msg);
    }
    Json document;
    Builder builder(text, document);
    Json::sax_parse(text, &builder, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    return document;
}

bool hasComments(std::string_view text) {
    return !Json::accept(text);
}

} // namespace lianqi
