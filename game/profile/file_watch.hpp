#pragma once

#include "engine/level/file.hpp"

namespace lianqi {

/// Notices that another program has written a file.
class FileWatch {
public:
    /// An empty path never changes.
    explicit FileWatch(Path file = {}) : file_(std::move(file)), seen_(stamp()) {}

    /// True once for each change. It looks only a few times a second; `now` is in seconds.
    bool changed(double now);

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    /// Nothing while the file is missing, as it is for a moment when some editors save.
    std::optional<Stamp> stamp() const;

    Path file_;
    std::optional<Stamp> seen_;
    double nextLook_ = 0;
};

} // namespace lianqi
