#pragma once

#include <chrono>
#include <ctime>
#include <string>

#include "engine/level/localized.hpp"

namespace lianqi::platform {

Language systemLanguage();

/// A moment in the player's time zone, in a strftime format.
std::string localTime(std::time_t moment, const char* format);

/// In the player's time zone.
std::chrono::year_month_day today();

} // namespace lianqi::platform
