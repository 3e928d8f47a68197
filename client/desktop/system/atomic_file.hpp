#pragma once

#include <filesystem>
#include <string_view>

namespace isosweep::desktop {

// Even after a crash or a power cut, the file holds either its old bytes or the new ones. Only its owner can read it.
// Missing folders are made, and on Linux a symbolic link is followed. Throws std::system_error.
void write_atomically(const std::filesystem::path& file, std::string_view bytes);

// Renames a file over another, which may be being read. Throws std::system_error.
void replace_file(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace isosweep::desktop
