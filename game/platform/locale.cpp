#include "game/platform/locale.hpp"

#include <array>

#include <glib.h>

namespace lianqi::platform {
namespace {

std::tm localParts(std::time_t moment) {
    std::tm parts{};
    localtime_r(&moment, &parts);
    return parts;
}

} // namespace

Language systemLanguage() {
    return std::string_view(g_get_language_names()[0]).starts_with("zh") ? Language::Chinese
                                                                         : Language::English;
}

std::string localTime(std::time_t moment, const char* format) {
    const std::tm parts = localParts(moment);
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

std::chrono::year_month_day today() {
    const std::tm parts = localParts(std::time(nullptr));
    return std::chrono::year(parts.tm_year + 1900) / (parts.tm_mon + 1) / parts.tm_mday;
}

} // namespace lianqi::platform
