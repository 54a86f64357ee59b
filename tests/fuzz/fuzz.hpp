#pragma once

#include <cstdlib>
#include <string_view>

namespace lianqi::test {

/// Each fuzzer defines this. It must not crash, or throw, on any input.
void fuzz(std::string_view bytes);

} // namespace lianqi::test
