#pragma once

#include "game/language/translator.hpp"

namespace lianqi {

/// The engine's words begin in lower case, so that they fit inside a sentence. This lets them start one.
Message capitalised(const Translator& translator, const Message& text);

} // namespace lianqi
