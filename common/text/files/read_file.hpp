#pragma once

#include <filesystem>
#include <string>
#include <system_error>

namespace isosweep {

struct FileContents {
  std::string bytes{};  // empty after an error
  std::error_code error{};
};

// Reads a whole file or pipe. The error is the system's, such as std::errc::no_such_file_or_directory or
// is_a_directory, or else file_too_large, which is found without reading much more than the limit.
FileContents read_file(const std::filesystem::path& path, std::size_t max_bytes);

}  // namespace isosweep
