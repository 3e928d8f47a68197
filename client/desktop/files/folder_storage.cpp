#include "client/desktop/files/folder_storage.hpp"

#include <system_error>

#include "client/desktop/system/atomic_file.hpp"
#include "common/text/files/read_file.hpp"

namespace isosweep::desktop {

bool FolderStorage::contains(const std::string& name) const {
  std::error_code unreachable;
  return std::filesystem::exists(folder_ / name, unreachable);
}

std::string FolderStorage::read(const std::string& name, std::size_t max_bytes) const {
  FileContents contents = read_file(folder_ / name, max_bytes);
  if (contents.error) throw std::system_error(contents.error, name);
  return std::move(contents.bytes);
}

void FolderStorage::write(const std::string& name, std::string_view bytes) { write_atomically(folder_ / name, bytes); }

void FolderStorage::rename(const std::string& name, const std::string& new_name) {
  std::filesystem::rename(folder_ / name, folder_ / new_name);
}

void FolderStorage::remove(const std::string& name) { std::filesystem::remove(folder_ / name); }

std::vector<storage::StoredFile> FolderStorage::list() const {
  std::vector<storage::StoredFile> files;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, error)) {
    std::string name = entry.path().filename().string();
    if (!entry.is_regular_file(error) || name.starts_with('.')) continue;
    files.push_back({std::move(name), std::chrono::file_clock::to_sys(entry.last_write_time(error))});
  }
  return files;
}

std::string FolderStorage::location(const std::string& name) const {
  return (name.empty() ? folder_ : folder_ / name).string();
}

}  // namespace isosweep::desktop
