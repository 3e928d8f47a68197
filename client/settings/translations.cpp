#include "client/settings/translations.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "client/settings/key_value.hpp"
#include "common/text/placeholders.hpp"

namespace isosweep::settings {
namespace {

const Argument* find_argument(Arguments arguments, std::string_view name) {
  const auto* found =
      std::find_if(arguments.begin(), arguments.end(), [&](const Argument& each) { return each.name == name; });
  return found != arguments.end() ? found : nullptr;
}

}  // namespace

std::string Argument::with_separators(long long number) {
  std::string digits = std::to_string(number);
  const std::size_t first = number < 0 ? 1 : 0;
  for (std::size_t end = digits.size(); end > first + 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

StringTable parse_strings(const std::vector<std::string_view>& sources) {
  StringTable table;
  for (const auto source : sources) {
    for (const KeyValueLine& line : key_value_lines(source)) {
      if (line.key.empty())
        throw std::runtime_error("no key in the string file's line '" + std::string(line.text) + "'");
      std::string text(line.value);
      for (auto at = text.find("\\n"); at != std::string::npos; at = text.find("\\n", at)) text.replace(at, 2, "\n");
      if (!table.emplace(line.key, std::move(text)).second) {
        throw std::runtime_error("the string files define '" + std::string(line.key) + "' twice");
      }
    }
  }
  return table;
}

Language language_for(const std::vector<std::string>& locales) {
  for (const std::string& locale : locales) {
    for (const Language language : {Language::english, Language::korean}) {
      if (locale.substr(0, locale.find_first_of("_-.@")) == name_of(language)) return language;
    }
  }
  return Language::english;
}

std::string Translations::get(std::string_view key, Arguments arguments) const {
  const Argument* count = find_argument(arguments, "count");
  auto found = count != nullptr && count->value == "1" ? strings_.find(std::string(key) + ".one") : strings_.end();
  if (found == strings_.end()) found = strings_.find(key);
  if (found == strings_.end()) return std::string(key);
  return fill_placeholders(found->second, [&](std::string_view name) {
    const Argument* argument = find_argument(arguments, name);
    return argument != nullptr ? std::optional(argument->value) : std::nullopt;
  });
}

}  // namespace isosweep::settings
