#include "tests/support/files.hpp"

#include <fstream>
#include <random>

namespace lianqi::test {

Path sourceFolder() {
    return LIANQI_SOURCE_DIR;
}

void writeFile(const Path& path, std::string_view bytes) {
    create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << bytes;
}

ScratchFolder::ScratchFolder() {
    do {
        path_ = std::filesystem::temp_directory_path() /
                ("lianqi-test-" + std::to_string(std::random_device()()));
    } while (!create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    remove_all(path_, ignored);
}

Path ScratchFolder::write(const Path& name, std::string_view bytes) const {
    writeFile(path_ / name, bytes);
    return path_ / name;
}

} // namespace lianqi::test
