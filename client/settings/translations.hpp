#pragma once

#include <concepts>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace isosweep::settings {

// The value of a placeholder.
struct Argument {
  Argument(std::string_view placeholder, std::string_view text) : name(placeholder), value(std::string(text)) {}
  Argument(std::string_view placeholder, std::integral auto number)
      : name(placeholder), value(static_cast<long long>(number)) {}

  std::string_view name;
  std::variant<std::string, long long> value;
};

using Arguments = std::initializer_list<Argument>;
using StringTable = std::map<std::string, std::string, std::less<>>;

// Lines of `key = text`, blank lines, and comments that start with '#'. In the text, {name} is a placeholder and \n a
// line break. Throws std::runtime_error on any other line and on a repeated key.
StringTable parse_strings(const std::vector<std::string_view>& sources);

// The code in `languages` that suits the first possible of the locale names ("ko_KR.UTF-8", "zh-CN"); otherwise "en".
std::string language_for(const std::vector<std::string>& locales, const StringTable& languages);

// One language's texts, over the English ones.
class Translations {
 public:
  Translations() = default;
  // `translated` is as client/assets/languages/catalogues.py compiles it.
  explicit Translations(StringTable english, std::string language = "en", StringTable translated = {})
      : english_(std::move(english)), language_(std::move(language)), translated_(std::move(translated)) {}

  // {count} chooses the plural form, which in English is `KEY.one` for 1. In any language, `KEY.only` is for exactly 1.
  // No argument can reorder the text around it. An unknown key gives the key itself.
  [[nodiscard]] std::string get(std::string_view key, Arguments arguments = {}) const;
  [[nodiscard]] bool has(std::string_view key) const { return english_.contains(key) || translated_.contains(key); }
  // 12,000,000
  [[nodiscard]] std::string number(long long value) const;
  [[nodiscard]] const std::string& language() const { return language_; }

 private:
  [[nodiscard]] std::string_view pattern(std::string_view key) const;
  [[nodiscard]] std::string_view pattern(std::string_view key, long long count) const;

  StringTable english_;
  std::string language_ = "en";
  StringTable translated_;
};

}  // namespace isosweep::settings
