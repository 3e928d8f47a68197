#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/settings/preferences.hpp"

namespace isosweep::settings {

inline constexpr int settings_version = 1;

struct SettingsText {
  Preferences preferences{};
  int version = settings_version;
  std::vector<std::string> foreign_lines{};  // keys that this version does not know; they are written back
  int first_bad_line = 0;                    // 0 if there is none; the other lines are read all the same
};

// Letter case, quotes, a comment after a value, a byte order mark, UTF-16 and any line ending make no difference.
SettingsText parse_settings(std::string_view bytes);
std::string format_settings(const SettingsText& settings);

// Makes the changes that lead from `before` to `after`, and leaves the rest of `target` alone.
void apply_changes(Preferences& target, const Preferences& before, const Preferences& after);

}  // namespace isosweep::settings
