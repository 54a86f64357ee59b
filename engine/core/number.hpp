#pragma once

#include <string_view>

namespace lianqi {

/// Reads decimal digits. Throws Error for anything else, or a number out of the range.
long long parseWhole(std::string_view text, long long low, long long high);

} // namespace lianqi
