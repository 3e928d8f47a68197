#pragma once

#include <filesystem>
#include <random>
#include <string>

namespace isosweep::testing {

// An empty folder that is removed, with its contents, at the end of the scope.
class TemporaryFolder {
 public:
  TemporaryFolder() {
    std::random_device chance;
    while (path_.empty() || !std::filesystem::create_directory(path_)) {
      path_ = std::filesystem::temp_directory_path() / ("isosweep-" + std::to_string(chance()));
    }
    std::filesystem::permissions(path_, std::filesystem::perms::owner_all);
  }
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace isosweep::testing
