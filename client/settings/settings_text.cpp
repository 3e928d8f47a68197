#include "client/settings/settings_text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <sstream>

#include "client/settings/key_value.hpp"
#include "common/text/ascii.hpp"
#include "common/text/encoding.hpp"
#include "common/text/number.hpp"
#include "common/text/trim.hpp"

namespace isosweep::settings {
namespace {

constexpr std::string_view rebound_key_prefix = "key_";

std::string bare_word(std::string_view text) {
  return lower_case(unquoted(trimmed(text.substr(0, text.find_first_of("#;")))));
}

bool is_clean_utf8(std::string_view text) {
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  return text.find('\0') == std::string_view::npos &&
         utf8proc_decompose(bytes, static_cast<utf8proc_ssize_t>(text.size()), nullptr, 0, UTF8PROC_STABLE) >= 0;
}

// Each returns false, and leaves the value alone, if the text is not one.
bool read_value(std::string_view text, const Setting& /*setting*/, std::string& value) {
  value = unquoted(text);
  return true;
}

bool read_value(std::string_view text, const Setting& /*setting*/, bool& value) {
  const std::string word = bare_word(text);
  const bool yes = word == "true" || word == "yes" || word == "on" || word == "1";
  if (!yes && word != "false" && word != "no" && word != "off" && word != "0") return false;
  value = yes;
  return true;
}

bool read_value(std::string_view text, const Setting& setting, std::optional<bool>& value) {
  bool given = false;
  const bool is_given = read_value(text, setting, given);
  if (!is_given && bare_word(text) != "auto") return false;
  value = is_given ? std::optional(given) : std::nullopt;
  return true;
}

bool read_value(std::string_view text, const Setting& setting, int& value) {
  std::string word = bare_word(text);
  if (word.ends_with('%')) word.erase(word.find_last_not_of(" %") + 1);
  const std::optional<int> number = parse_integer_between(word, setting.min, setting.max);
  value = number.value_or(value);
  return number.has_value();
}

bool read_value(std::string_view text, const Setting& /*setting*/, Language& value) {
  std::string code = bare_word(text);
  std::replace(code.begin(), code.end(), '_', '-');
  const std::size_t tongue = std::min(code.find('-'), code.size());
  const bool is_code = (tongue == 2 || tongue == 3) &&
                       code.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
  if (!is_code && code != "auto") return false;
  value.code = std::move(code);
  return true;
}

template <typename Enum>
bool read_value(std::string_view text, const Setting& setting, Enum& value) {
  for (int number = setting.min; number <= setting.max; ++number) {
    if (name_of(static_cast<Enum>(number)) != bare_word(text)) continue;
    value = static_cast<Enum>(number);
    return true;
  }
  return false;
}

std::string written(const std::string& value) { return '"' + value + '"'; }
std::string written(bool value) { return value ? "true" : "false"; }
std::string written(std::optional<bool> value) { return value ? written(*value) : "auto"; }
std::string written(const Language& value) { return value.code; }
std::string written(int value) { return std::to_string(value); }
std::string written(auto choice) { return std::string(name_of(choice)); }

bool read_token(std::string_view text, Preferences& preferences) {
  SavedToken saved;
  std::istringstream stream{std::string(text)};
  if (!std::getline(stream >> saved.room >> saved.token >> std::ws, saved.name)) return false;
  saved.name = std::string(unquoted(saved.name));
  if (preferences.tokens.size() < max_saved_tokens) preferences.tokens.push_back(std::move(saved));
  return true;
}

bool read_person(std::string_view text, Preferences& preferences) {
  SavedPerson saved;
  std::string shares;
  std::istringstream stream{lower_case(text)};
  if (!(stream >> saved.server >> saved.profile >> saved.person >> saved.last_result >> shares)) return false;
  saved.server = text.substr(0, saved.server.size());
  if (saved.profile == "-") saved.profile.clear();
  if (!read_value(shares, {}, saved.shares_daily)) return false;
  if (preferences.people.size() < max_saved_people) preferences.people.push_back(std::move(saved));
  return true;
}

bool read_line(const KeyValueLine& line, SettingsText& settings) {
  if (line.text.starts_with('[') && line.text.ends_with(']')) return true;
  if (line.key.empty() || !is_clean_utf8(line.text)) return false;
  std::string key = lower_case(line.key);
  std::replace_if(key.begin(), key.end(), [](char letter) { return letter == '-' || letter == ' '; }, '_');
  Preferences& preferences = settings.preferences;
  if (key == "version") return read_value(line.value, {.min = 1, .max = 1'000'000}, settings.version);
  if (key == "token") return read_token(line.value, preferences);
  if (key == "person") return read_person(line.value, preferences);
  if (key == "lesson") {
    preferences.lessons.insert(bare_word(line.value));
    return true;
  }
  if (key == "recent_server") {
    if (preferences.recent_servers.size() < max_recent_servers)
      preferences.recent_servers.emplace_back(unquoted(line.value));
    return true;
  }
  if (key.starts_with(rebound_key_prefix)) {
    const std::string place = bare_word(line.value);
    if (place.empty() || preferences.keys.size() >= max_rebound_keys) return false;
    preferences.keys[key.substr(rebound_key_prefix.size())] = place;
    return true;
  }
  bool known = false;
  bool valid = true;
  for_each_setting([&](const Setting& setting, auto member) {
    if (setting.key != key) return;
    known = true;
    valid = read_value(line.value, setting, preferences.*member);
  });
  if (!known) settings.foreign_lines.emplace_back(line.text);
  return valid;
}

// A token comes from a server, which must not be able to add lines or fields to the file.
bool is_one_word(std::string_view text) {
  return !text.empty() &&
         std::all_of(text.begin(), text.end(), [](char letter) { return letter > ' ' && letter <= '~'; });
}

}  // namespace

SettingsText parse_settings(std::string_view bytes) {
  const std::string text = decode_text(bytes);
  SettingsText settings;
  for (const KeyValueLine& line : key_value_lines(text)) {
    if (!read_line(line, settings) && settings.first_bad_line == 0) settings.first_bad_line = line.number;
  }
  return settings;
}

std::string format_settings(const SettingsText& settings) {
  const Preferences& preferences = settings.preferences;
  std::string text = "# Isosweep settings. Keep this file to yourself: its secrets let anyone play as you.\n";
  const auto add = [&](std::string_view key, const std::string& value) {
    if (value.find_first_of("\r\n") == std::string::npos) text.append(key).append(" = ").append(value).append("\n");
  };
  add("version", written(settings.version));
  for_each_setting([&](const Setting& setting, auto member) { add(setting.key, written(preferences.*member)); });
  for (const auto& [action, place] : preferences.keys) add(std::string(rebound_key_prefix) + action, place);
  for (const std::string& line : settings.foreign_lines) text.append(line).append("\n");
  for (const std::string& lesson : preferences.lessons) add("lesson", lesson);
  for (const std::string& server : preferences.recent_servers) add("recent_server", server);
  for (const SavedPerson& saved : preferences.people) {
    add("person", saved.server + " " + (is_one_word(saved.profile) ? saved.profile : "-") + " " +
                      std::to_string(saved.person) + " " + std::to_string(saved.last_result) + " " +
                      written(saved.shares_daily));
  }
  for (const SavedToken& saved : preferences.tokens) {
    if (is_one_word(saved.token)) add("token", saved.room + " " + saved.token + " " + written(saved.name));
  }
  return text;
}

void apply_changes(Preferences& target, const Preferences& before, const Preferences& after) {
  for_each_setting([&](const Setting& /*setting*/, auto member) {
    if (before.*member != after.*member) target.*member = after.*member;
  });
  target.lessons.insert(after.lessons.begin(), after.lessons.end());
  if (before.keys != after.keys) target.keys = after.keys;
  if (before.recent_servers != after.recent_servers) target.recent_servers = after.recent_servers;
  const auto has = [](const auto& list, const auto& entry) {
    return std::find(list.begin(), list.end(), entry) != list.end();
  };
  for (std::size_t count = after.tokens.size(); count > 0; --count) {
    const SavedToken& saved = after.tokens[count - 1];
    const bool moved_up = count == 1 && before.tokens != after.tokens;
    if (moved_up || !has(before.tokens, saved)) target.remember_token(saved);
  }
  std::erase_if(target.tokens,
                [&](const SavedToken& saved) { return has(before.tokens, saved) && !has(after.tokens, saved); });
  for (std::size_t count = after.people.size(); count > 0; --count) {
    if (!has(before.people, after.people[count - 1])) target.remember_person(after.people[count - 1]);
  }
}

}  // namespace isosweep::settings
