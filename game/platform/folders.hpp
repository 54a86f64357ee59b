#pragma once

#include "engine/level/file.hpp"

namespace lianqi::platform {

/// Holds the shipped `assets` and `levels`. Found from the program's own place, so the tree can be moved.
Path shippedFolder();

/// Holds all that the player makes. It may not exist yet.
Path userFolder();

Path homeFolder();

} // namespace lianqi::platform
