#include "engine/core/number.hpp"

#include <charconv>

#include "engine/core/text.hpp"

namespace lianqi {

long long parseWhole(std::string_view text, long long low, long long high) {
    long long value = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (failure != std::errc() || end != text.data() + text.size() || value < low || value > high) {
        throw Error(
            "expected {}, but found {}"_msg("a whole number from {} to {}"_msg(low, high), excerpt(text)));
    }
    return value;
}

} // namespace lianqi
