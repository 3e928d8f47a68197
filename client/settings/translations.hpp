#pragma once

#include <concepts>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "client/settings/preferences.hpp"

namespace isosweep::settings {

// The value of a placeholder.
struct Argument {
  Argument(std::string_view placeholder, std::string_view text) : name(placeholder), value(text) {}
  Argument(std::string_view placeholder, std::integral auto number)
      : name(placeholder), value(with_separators(static_cast<long long>(number))) {}

  // 12,000,000
  static std::string with_separators(long long number);

  std::string_view name;
  std::string value;
};

using Arguments = std::initializer_list<Argument>;
using StringTable = std::map<std::string, std::string, std::less<>>;

// Lines of `key = text`, blank lines, and comments that start with '#'. In the text, {name} is a placeholder and \n a
// line break. Throws std::runtime_error on any other line and on a repeated key.
StringTable parse_strings(const std::vector<std::string_view>& sources);

// The first of the locale names ("ko_KR.UTF-8") that the game speaks; otherwise English.
Language language_for(const std::vector<std::string>& locales);

class Translations {
 public:
  Translations() = default;
  explicit Translations(StringTable strings, Language language = Language::english)
      : strings_(std::move(strings)), language_(language) {}

  // Where {count} is 1, the text under `KEY.one` is used if there is one. An unknown key gives the key itself.
  [[nodiscard]] std::string get(std::string_view key, Arguments arguments = {}) const;
  [[nodiscard]] bool has(std::string_view key) const { return strings_.contains(key); }
  // Never `automatic`.
  [[nodiscard]] Language language() const { return language_; }

 private:
  StringTable strings_;
  Language language_ = Language::english;
};

}  // namespace isosweep::settings
