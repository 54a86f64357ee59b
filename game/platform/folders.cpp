#include "game/platform/folders.hpp"

#include <glib.h>

namespace lianqi::platform {

Path shippedFolder() {
    const Path programFolder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
    const Path inBuildTree = programFolder / "data";
    return exists(inBuildTree / "assets") ? inBuildTree : programFolder.parent_path() / "share" / "lianqi";
}

Path userFolder() {
    return Path(g_get_user_data_dir()) / "lianqi";
}

Path homeFolder() {
    return g_get_home_dir();
}

} // namespace lianqi::platform
