#pragma once

#include <functional>
#include <memory>

#include "client/settings/settings_file.hpp"

namespace isosweep::settings {

// The preferences in force, and the file that they are kept in.
class PreferenceStore {
 public:
  explicit PreferenceStore(std::shared_ptr<storage::Storage> storage);

  [[nodiscard]] const Preferences& get() const { return current_; }
  void change(const std::function<void(Preferences&)>& change) { change(current_); }
  // What was wrong with the file when it was read.
  [[nodiscard]] const std::optional<BrokenSettings>& broken() const { return loaded_.broken; }

  // Writes what has changed since the last call. Throws std::system_error, once for each change.
  void save();

 private:
  std::shared_ptr<storage::Storage> storage_;
  LoadedSettings loaded_;
  Preferences current_;
  Preferences saved_;
};

}  // namespace isosweep::settings
