#include "client/settings/settings_file.hpp"

#include <fstream>
#include <system_error>

#include "client/platform/atomic_file.hpp"
#include "client/settings/settings_text.hpp"

namespace isosweep::settings {
namespace {

struct StoredSettings {
  SettingsText text{};
  std::optional<BrokenSettings> broken{};
};

StoredSettings read_stored(const std::filesystem::path& file) {
  std::error_code error;
  if (!std::filesystem::exists(file, error)) return {};
  const auto size = std::filesystem::file_size(file, error);
  if (error || size > max_settings_bytes) return {.broken = BrokenSettings{}};
  std::string bytes(size, '\0');
  if (!std::ifstream(file, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
    return {.broken = BrokenSettings{}};
  }
  StoredSettings stored{parse_settings(bytes)};
  if (stored.text.first_bad_line != 0) stored.broken = BrokenSettings{stored.text.first_bad_line};
  return stored;
}

std::filesystem::path move_aside(const std::filesystem::path& file) {
  std::filesystem::path place = file.string() + ".broken";
  for (int number = 2; std::filesystem::exists(place); ++number)
    place = file.string() + ".broken-" + std::to_string(number);
  std::filesystem::rename(file, place);
  return place;
}

}  // namespace

LoadedSettings load_settings(const std::filesystem::path& file) {
  StoredSettings stored = read_stored(file);
  if (!stored.broken) return {stored.text.preferences};
  try {
    stored.broken->kept_as = move_aside(file);
    platform::write_atomically(file, format_settings(stored.text));
  } catch (const std::system_error&) {
    // In a folder that cannot be written the game still starts; the first save says what is wrong.
    return {stored.text.preferences, stored.broken};
  }
  return {stored.text.preferences, stored.broken};
}

void save_settings(const std::filesystem::path& file, const Preferences& before, const Preferences& after) {
  StoredSettings stored = read_stored(file);
  if (stored.broken) move_aside(file);
  if (!std::filesystem::exists(file)) stored.text.preferences = before;
  apply_changes(stored.text.preferences, before, after);
  platform::write_atomically(file, format_settings(stored.text));
}

}  // namespace isosweep::settings
