#include "client/storage/memory_storage.hpp"

#include <system_error>

namespace isosweep::storage {

std::string MemoryStorage::read(const std::string& name, std::size_t max_bytes) const {
  const std::string& bytes = contents_of(name).bytes;
  if (bytes.size() > max_bytes) throw std::system_error(std::make_error_code(std::errc::file_too_large), name);
  return bytes;
}

void MemoryStorage::write(const std::string& name, std::string_view bytes) {
  files_[name] = {std::string(bytes), std::chrono::system_clock::now()};
}

void MemoryStorage::rename(const std::string& name, const std::string& new_name) {
  Contents contents = contents_of(name);
  files_.erase(name);
  files_[new_name] = std::move(contents);
}

std::vector<StoredFile> MemoryStorage::list() const {
  std::vector<StoredFile> files;
  files.reserve(files_.size());
  for (const auto& [name, contents] : files_) files.push_back({name, contents.written});
  return files;
}

const MemoryStorage::Contents& MemoryStorage::contents_of(const std::string& name) const {
  const auto found = files_.find(name);
  if (found == files_.end()) throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory), name);
  return found->second;
}

}  // namespace isosweep::storage
