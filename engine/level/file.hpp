#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>

#include "engine/level/field.hpp"

namespace lianqi {

using Path = std::filesystem::path;

inline constexpr std::size_t maxFileSize = std::size_t{8} << 20U;

/// Throws Error if a file of this size is past the limit.
void checkFileSize(std::size_t size);

/// Throws Error if the file's "format" is later than `known`.
void checkFormat(const Field& file, int known);

/// Both throw Error, and stop reading at the limit.
std::string readStream(std::istream& stream);
std::string readFile(const Path& path);

} // namespace lianqi
