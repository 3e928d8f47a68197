#pragma once

#include <map>

#include "client/storage/storage.hpp"

namespace isosweep::storage {

// For where nothing can be kept: its files end with the program. It is for one thread.
class MemoryStorage final : public Storage {
 public:
  [[nodiscard]] bool contains(const std::string& name) const override { return files_.contains(name); }
  [[nodiscard]] std::string read(const std::string& name, std::size_t max_bytes) const override;
  void write(const std::string& name, std::string_view bytes) override;
  void rename(const std::string& name, const std::string& new_name) override;
  void remove(const std::string& name) override { files_.erase(name); }
  [[nodiscard]] std::vector<StoredFile> list() const override;
  [[nodiscard]] std::string location(const std::string& name) const override { return name; }

 private:
  struct Contents {
    std::string bytes;
    std::chrono::system_clock::time_point written;
  };

  [[nodiscard]] const Contents& contents_of(const std::string& name) const;

  std::map<std::string, Contents> files_;
};

}  // namespace isosweep::storage
