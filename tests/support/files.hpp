#pragma once

#include <string_view>

#include "engine/level/file.hpp"

namespace lianqi::test {

/// The top of the source tree.
Path sourceFolder();

void writeFile(const Path& path, std::string_view bytes);

/// An empty folder that is removed afterwards.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const Path& path() const { return path_; }

    /// Writes a file inside, making its folders, and gives its path.
    Path write(const Path& name, std::string_view bytes) const;

private:
    Path path_;
};

} // namespace lianqi::test
