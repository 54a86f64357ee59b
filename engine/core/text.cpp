#include "engine/core/text.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lianqi {
namespace {

constexpr std::array<std::string_view, 6> spaces{" ", "\t", "\r", "\n", "\u00a0", "\u3000"};
constexpr std::size_t excerptLength = 40;

bool isContinuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

bool isPlain(char byte) {
    return byte > ' ' && byte < '\x7f';
}

std::size_t leadingSpace(std::string_view text) {
    if (text.empty() || isPlain(text.front())) {
        return 0;
    }
    const auto* space = std::ranges::find_if(spaces, [&](auto each) { return text.starts_with(each); });
    return space == spaces.end() ? 0 : space->size();
}

std::size_t trailingSpace(std::string_view text) {
    if (text.empty() || isPlain(text.back())) {
        return 0;
    }
    const auto* space = std::ranges::find_if(spaces, [&](auto each) { return text.ends_with(each); });
    return space == spaces.end() ? 0 : space->size();
}

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replace = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replace, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    while (const std::size_t length = leadingSpace(text)) {
        text.remove_prefix(length);
    }
    while (const std::size_t length = trailingSpace(text)) {
        text.remove_suffix(length);
    }
    return text;
}

std::string withoutSpaces(std::string_view text) {
    std::string kept;
    kept.reserve(text.size());
    while (!text.empty()) {
        const std::size_t length = leadingSpace(text);
        if (length == 0) {
            kept += text.front();
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return kept;
}

std::string folded(std::string_view name) {
    std::string lower(trimmed(name));
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::string_view firstCharacter(std::string_view text) {
    std::size_t length = 1;
    while (length < std::min<std::size_t>(text.size(), 4) && isContinuation(text[length])) {
        ++length;
    }
    return text.substr(0, length);
}

std::string excerpt(std::string_view text) {
    std::string shown;
    for (std::size_t count = 0; count < excerptLength && !text.empty(); ++count) {
        const std::string_view character = firstCharacter(text);
        const auto byte = static_cast<unsigned char>(character.front());
        shown += byte < ' ' || byte == 0x7f ? fmt::format("\\u{:04x}", byte) : std::string(character);
        text.remove_prefix(character.size());
    }
    return text.empty() ? shown : shown + "…";
}

std::string inQuotes(std::string_view text) {
    return '"' + excerpt(text) + '"';
}

Message suggestion(std::string_view name, Names names) {
    const std::string typed = folded(name.substr(0, excerptLength));
    const auto distance = [&](std::string_view candidate) { return editDistance(typed, candidate); };
    const auto nearest = std::ranges::min_element(names, {}, distance);
    if (nearest != names.end() && distance(*nearest) <= (nearest->size() + 2) / 3) {
        return "did you mean {}?"_msg(inQuotes(*nearest));
    }
    return "use one of {}"_msg(fmt::format("{}", fmt::join(names, ", ")));
}

std::size_t lookUp(std::string_view name, Names names, const Message& what) {
    const auto found = std::ranges::find(names, folded(name));
    if (found == names.end()) {
        throw Error("unknown {} {}: {}"_msg(what, inQuotes(name), suggestion(name, names)));
    }
    return static_cast<std::size_t>(found - names.begin());
}

} // namespace lianqi
