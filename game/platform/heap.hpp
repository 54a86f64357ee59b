#pragma once

namespace lianqi::platform {

/// From now on, the memory of a large picture goes back to the system as soon as it is freed.
void returnLargeBlocks();

} // namespace lianqi::platform
