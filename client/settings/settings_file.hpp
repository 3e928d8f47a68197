#pragma once

#include <optional>
#include <string>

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

}  // namespace isosweep::settings
