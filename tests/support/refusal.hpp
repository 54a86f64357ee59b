#pragma once

#include <string>

#include "engine/core/message.hpp"

namespace lianqi::test {

/// The English of the Error that `action` throws, or "" if it throws none.
std::string refusalOf(auto&& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

} // namespace lianqi::test
