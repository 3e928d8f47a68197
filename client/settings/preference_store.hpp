#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "client/settings/preferences.hpp"
#include "client/storage/storage.hpp"

namespace isosweep::settings {

inline constexpr const char* settings_file_name = "settings.ini";
inline constexpr std::size_t max_settings_bytes = std::size_t{1024} * 1024;

struct BrokenSettings {
  int line = 0;           // the first that made no sense; 0 if the file is unreadable or too large
  std::string kept_as{};  // empty if it could not be moved
};

struct LoadedSettings {
  Preferences preferences{};
  std::optional<BrokenSettings> broken{};
};

// A missing file gives the defaults. A broken one is renamed, and replaced by what could be read from it.
LoadedSettings load_settings(storage::Storage& storage);

// Writes only what changed, so that two open windows keep each other's changes. Throws std::system_error.
void save_settings(storage::Storage& storage, const Preferences& before, const Preferences& after);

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
