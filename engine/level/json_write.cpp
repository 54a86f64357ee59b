#include <nlohmann/json.hpp>

#include "engine/level/json_text.hpp"

namespace lianqi {
namespace {

constexpr std::size_t lineWidth = 100;

std::string keyOf(const std::string& name) {
    return compactJson(name) + ": ";
}

std::string oneLine(const Json& value) {
    if (!value.is_structured()) {
        return compactJson(value);
    }
    std::string items;
    for (auto item = value.begin(); item != value.end(); ++item) {
        items += item == value.begin() ? "" : ", ";
        items += value.is_object() ? keyOf(item.key()) + oneLine(*item) : oneLine(*item);
    }
    return value.is_object() ? '{' + items + '}' : '[' + items + ']';
}

std::size_t columnOf(const std::string& text) {
    return text.size() - text.rfind('\n');
}

void write(std::string& text, const Json& value, std::size_t depth, bool itemPerLine) {
    if (!itemPerLine) {
        const std::string line = oneLine(value);
        if (!value.is_structured() || columnOf(text) + line.size() <= lineWidth) {
            text += line;
            return;
        }
    }
    const std::string newLine = '\n' + std::string(2 * (depth + 1), ' ');
    const bool fillLines = value.is_array() && !itemPerLine;
    text += value.is_object() ? '{' : '[';
    for (auto item = value.begin(); item != value.end(); ++item) {
        const bool first = item == value.begin();
        text += first ? "" : ",";
        text += !first && fillLines && columnOf(text) + oneLine(*item).size() < lineWidth ? " " : newLine;
        if (value.is_object()) {
            text += keyOf(item.key());
        }
        const bool isGrid = value.is_object() && (item.key() == "board" || item.key() == "rows");
        write(text, *item, depth + 1, isGrid && item->is_array());
    }
    text += '\n' + std::string(2 * depth, ' ') + (value.is_object() ? '}' : ']');
}

} // namespace

std::string tidyJson(const Json& value) {
    std::string text;
    write(text, value, 0, value.is_object());
    return text + '\n';
}

std::string compactJson(const Json& value) {
    // File names need not be UTF-8, and must not stop an answer.
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace lianqi
