#include "engine/level/file.hpp"

#include <array>
#include <climits>
#include <fstream>

namespace lianqi {

void checkFileSize(std::size_t size) {
    if (size > maxFileSize) {
        throw Error("the file is larger than the limit of {} MiB"_msg(maxFileSize >> 20U));
    }
}

void checkFormat(const Field& file, int known) {
    const std::optional<Field> field = file.find("format");
    if (const int format = field ? field->integer(1, INT_MAX) : 1; format > known) {
        throw Error(
            "format {} is newer than this Lianqi, which reads format {}: update Lianqi"_msg(format, known));
    }
}

std::string readStream(std::istream& stream) {
    std::string bytes;
    std::array<char, 16384> block;
    while (stream.read(block.data(), block.size()) || stream.gcount() > 0) {
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
        checkFileSize(bytes.size());
    }
    if (stream.bad()) {
        throw Error("the file cannot be read"_msg);
    }
    return bytes;
}

std::string readFile(const Path& path) {
    std::ifstream stream(path, std::ios::binary);
    if (!stream) {
        std::error_code ignored;
        throw Error(std::filesystem::exists(path, ignored) ? "the file cannot be read"_msg
                                                           : "no such file"_msg);
    }
    return readStream(stream);
}

} // namespace lianqi
