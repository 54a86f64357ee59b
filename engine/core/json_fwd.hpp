#pragma once

#include <nlohmann/json_fwd.hpp>

namespace lianqi {

/// Keys keep their order, so that written files diff well.
using Json = nlohmann::ordered_json;

} // namespace lianqi
