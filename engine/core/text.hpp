#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/core/message.hpp"

namespace lianqi {

using Names = std::span<const std::string_view>;

/// Spaces include tabs, and the no-break and full-width spaces that pasting and Chinese keyboards give.
std::string_view trimmed(std::string_view text);
std::string withoutSpaces(std::string_view text);

/// A key or name as it is compared: trimmed and in lower case.
std::string folded(std::string_view name);

/// The first UTF-8 character of `text`.
std::string_view firstCharacter(std::string_view text);

/// A user's text made fit for a one-line message: cut short, with control characters spelt out.
std::string excerpt(std::string_view text);

/// The excerpt, in quotation marks.
std::string inQuotes(std::string_view text);

/// The likely fix for a name that is not one of `names`: the nearest, or else the list.
Message suggestion(std::string_view name, Names names);

/// Where `name` is in `names`, whatever its case. Throws "unknown `what`", with a suggestion.
std::size_t lookUp(std::string_view name, Names names, const Message& what);

} // namespace lianqi
