#pragma once

#include <string_view>

#include "engine/level/file.hpp"

namespace lianqi::platform {

/// After a crash or a full disk the file is whole: the old one or the new. Makes its folders. Throws Error.
void writeAtomically(const Path& path, std::string_view bytes);

/// Keeps other copies of the program out until it is destroyed, or its process dies. Throws Error.
class FileLock {
public:
    explicit FileLock(const Path& path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

private:
    int descriptor_ = -1;
};

} // namespace lianqi::platform
