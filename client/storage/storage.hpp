#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

namespace isosweep::storage {

struct StoredFile {
  std::string name;
  std::chrono::system_clock::time_point written;
};

// Named files that outlast the program: a folder on the desktop. Names are UTF-8 and hold no separator. A background
// job may use it while the window does. Every failure is a std::system_error.
class Storage {
 public:
  virtual ~Storage() = default;

  [[nodiscard]] virtual bool contains(const std::string& name) const = 0;
  // Fails for a file that is missing or longer than `max_bytes`.
  [[nodiscard]] virtual std::string read(const std::string& name, std::size_t max_bytes) const = 0;
  // Even after a crash, the file holds either its old bytes or the new ones.
  virtual void write(const std::string& name, std::string_view bytes) = 0;
  virtual void rename(const std::string& name, const std::string& new_name) = 0;
  virtual void remove(const std::string& name) = 0;
  // In no particular order.
  [[nodiscard]] virtual std::vector<StoredFile> list() const = 0;
  // Where a person finds that file or, for an empty name, all of them.
  [[nodiscard]] virtual std::string location(const std::string& name) const = 0;

  // "a.txt", or if that is taken "a-2.txt", and so on.
  [[nodiscard]] std::string unused_name(const std::string& name) const {
    std::string unused = name;
    for (int copy = 2; contains(unused); ++copy)
      unused = std::string(name).insert(name.rfind('.'), '-' + std::to_string(copy));
    return unused;
  }
};

}  // namespace isosweep::storage
