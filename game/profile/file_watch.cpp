#include "game/profile/file_watch.hpp"

#include <utility>

namespace lianqi {

bool FileWatch::changed(double now) {
    constexpr double interval = 0.25;
    if (file_.empty() || now < nextLook_) {
        return false;
    }
    nextLook_ = now + interval;
    const std::optional<Stamp> current = stamp();
    return current && std::exchange(seen_, current) != current;
}

std::optional<FileWatch::Stamp> FileWatch::stamp() const {
    std::error_code missing;
    const Stamp found{last_write_time(file_, missing), file_size(file_, missing)};
    return missing ? std::nullopt : std::optional(found);
}

} // namespace lianqi
