#include "client/settings/preference_store.hpp"

#include <system_error>
#include <utility>

#include "client/settings/settings_text.hpp"

namespace isosweep::settings {
namespace {

struct StoredSettings {
  SettingsText text{};
  std::optional<BrokenSettings> broken{};
};

StoredSettings read_stored(const storage::Storage& storage) {
  if (!storage.contains(settings_file_name)) return {};
  try {
    StoredSettings stored{parse_settings(storage.read(settings_file_name, max_settings_bytes))};
    if (stored.text.first_bad_line != 0) stored.broken = BrokenSettings{stored.text.first_bad_line};
    return stored;
  } catch (const std::system_error&) {
    return {.broken = BrokenSettings{}};
  }
}

std::string move_aside(storage::Storage& storage) {
  const std::string first = std::string(settings_file_name) + ".broken";
  std::string name = first;
  for (int number = 2; storage.contains(name); ++number) name = first + "-" + std::to_string(number);
  storage.rename(settings_file_name, name);
  return storage.location(name);
}

}  // namespace

LoadedSettings load_settings(storage::Storage& storage) {
  StoredSettings stored = read_stored(storage);
  if (!stored.broken) return {stored.text.preferences};
  try {
    stored.broken->kept_as = move_aside(storage);
    storage.write(settings_file_name, format_settings(stored.text));
  } catch (const std::system_error&) {
    // In a folder that cannot be written the game still starts; the first save says what is wrong.
    return {stored.text.preferences, stored.broken};
  }
  return {stored.text.preferences, stored.broken};
}

void save_settings(storage::Storage& storage, const Preferences& before, const Preferences& after) {
  StoredSettings stored = read_stored(storage);
  if (stored.broken) move_aside(storage);
  if (!storage.contains(settings_file_name)) stored.text.preferences = before;
  apply_changes(stored.text.preferences, before, after);
  storage.write(settings_file_name, format_settings(stored.text));
}

PreferenceStore::PreferenceStore(std::shared_ptr<storage::Storage> storage)
    : storage_(std::move(storage)),
      loaded_(load_settings(*storage_)),
      current_(loaded_.preferences),
      saved_(current_) {}

void PreferenceStore::save() {
  if (saved_ == current_) return;
  const Preferences before = std::exchange(saved_, current_);
  save_settings(*storage_, before, current_);
}

}  // namespace isosweep::settings
