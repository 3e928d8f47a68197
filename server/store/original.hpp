#pragma once

#include <cstdint>
#include <filesystem>
#include <stop_token>

namespace isosweep::store {

// What a backup is made from. Failures are thrown as std::runtime_error.
class Original {
 public:
  virtual ~Original() = default;
  // The data folder, where a copy may wait.
  [[nodiscard]] virtual const std::filesystem::path& path() const = 0;
  // Roughly.
  [[nodiscard]] virtual std::uintmax_t bytes_to_copy() const = 0;
  // Writes one moment of it as a new SQLite database.
  virtual void copy_to(const std::filesystem::path& file, const std::stop_token& stop) const = 0;
};

}  // namespace isosweep::store
