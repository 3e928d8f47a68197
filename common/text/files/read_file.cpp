#include "common/text/files/read_file.hpp"

#include <cerrno>
#include <fstream>

namespace isosweep {

FileContents read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  const auto failure = [](std::errc cause) { return FileContents{.error = std::make_error_code(cause)}; };
  std::error_code no_size;
  if (std::filesystem::is_directory(path, no_size)) return failure(std::errc::is_a_directory);
  const std::uintmax_t size = std::filesystem::file_size(path, no_size);
  if (!no_size && size > max_bytes) return failure(std::errc::file_too_large);
  errno = 0;
  std::ifstream file(path, std::ios::binary);
  if (!file) return failure(errno == 0 ? std::errc::io_error : static_cast<std::errc>(errno));

  // A pipe has no size to ask for, so the limit is also applied while reading.
  FileContents contents;
  if (!no_size) contents.bytes.reserve(static_cast<std::size_t>(size));
  std::string block(std::size_t{1} << 16U, '\0');
  while (file) {
    file.read(block.data(), static_cast<std::streamsize>(block.size()));
    contents.bytes.append(block, 0, static_cast<std::size_t>(file.gcount()));
    if (contents.bytes.size() > max_bytes) return failure(std::errc::file_too_large);
  }
  if (file.bad()) return failure(std::errc::io_error);
  return contents;
}

}  // namespace isosweep
