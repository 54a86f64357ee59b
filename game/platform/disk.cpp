#include "game/platform/disk.hpp"

#include <cerrno>

#include <fcntl.h>
#include <glib.h>
#include <sys/file.h>
#include <unistd.h>

namespace lianqi::platform {
namespace {

constexpr int ordinaryPermissions = 0666;

Error cannotWrite(const Path& path, GFileError failure) {
    const Message cause = failure == G_FILE_ERROR_NOSPC  ? "the disk is full"_msg
                          : failure == G_FILE_ERROR_ROFS ? "the disk is read-only"_msg
                          : failure == G_FILE_ERROR_ACCES || failure == G_FILE_ERROR_PERM
                              ? "permission is denied"_msg
                              : "the system refused"_msg;
    return Error("Could not save in {}: {}"_msg(path.parent_path().string(), cause));
}

void makeFolderFor(const Path& path) {
    std::error_code failure;
    create_directories(absolute(path).parent_path(), failure);
    if (failure) {
        throw cannotWrite(path, g_file_error_from_errno(failure.value()));
    }
}

} // namespace

void writeAtomically(const Path& path, std::string_view bytes) {
    makeFolderFor(path);
    // The file is replaced, so follow a link to it, and keep its permissions.
    std::error_code absent;
    const Path resolved = canonical(path, absent);
    const Path target = absent ? path : resolved;
    const int permissions =
        absent ? ordinaryPermissions : static_cast<int>(status(target, absent).permissions());

    constexpr auto flags =
        static_cast<GFileSetContentsFlags>(G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE);
    GError* error = nullptr;
    if (!g_file_set_contents_full(target.c_str(), bytes.data(), std::ssize(bytes), flags, permissions,
                                  &error)) {
        const auto failure = static_cast<GFileError>(error->code);
        g_error_free(error);
        throw cannotWrite(path, failure);
    }
}

FileLock::FileLock(const Path& path) {
    makeFolderFor(path);
    descriptor_ = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, ordinaryPermissions);
    if (descriptor_ < 0) {
        throw cannotWrite(path, g_file_error_from_errno(errno));
    }
    flock(descriptor_, LOCK_EX);
}

FileLock::~FileLock() {
    close(descriptor_);
}

} // namespace lianqi::platform
