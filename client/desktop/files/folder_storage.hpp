#pragma once

#include <filesystem>

#include "client/storage/storage.hpp"

namespace isosweep::desktop {

// The folder is made by the first write. Only their owner can read its files.
class FolderStorage final : public storage::Storage {
 public:
  explicit FolderStorage(std::filesystem::path folder) : folder_(std::move(folder)) {}

  [[nodiscard]] bool contains(const std::string& name) const override;
  [[nodiscard]] std::string read(const std::string& name, std::size_t max_bytes) const override;
  void write(const std::string& name, std::string_view bytes) override;
  void rename(const std::string& name, const std::string& new_name) override;
  void remove(const std::string& name) override;
  // Leaves out hidden files.
  [[nodiscard]] std::vector<storage::StoredFile> list() const override;
  [[nodiscard]] std::string location(const std::string& name) const override;

 private:
  std::filesystem::path folder_;
};

}  // namespace isosweep::desktop
