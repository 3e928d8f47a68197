#include "client/settings/translations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <stdexcept>

#include "client/settings/key_value.hpp"
#include "client/ui/text/direction.hpp"
#include "common/text/ascii.hpp"
#include "common/text/placeholders.hpp"

namespace isosweep::settings {
namespace {

const Argument* find_argument(Arguments arguments, std::string_view name) {
  const auto* found =
      std::find_if(arguments.begin(), arguments.end(), [&](const Argument& each) { return each.name == name; });
  return found != arguments.end() ? found : nullptr;
}

std::optional<std::string_view> text_in(const StringTable& table, std::string_view key) {
  const auto found = table.find(key);
  return found != table.end() ? std::optional<std::string_view>(found->second) : std::nullopt;
}

}  // namespace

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

std::string language_for(const std::vector<std::string>& locales, const StringTable& languages) {
  const auto tongue = [](std::string_view code) { return code.substr(0, code.find('-')); };
  for (const std::string& locale : locales) {
    std::string wanted = lower_case(locale.substr(0, locale.find_first_of(".@")));
    std::replace(wanted.begin(), wanted.end(), '_', '-');
    if (languages.contains(wanted)) return wanted;
    for (const auto& language : languages) {
      if (tongue(language.first) == tongue(wanted)) return language.first;
    }
  }
  return "en";
}

std::string Translations::get(std::string_view key, Arguments arguments) const {
  const Argument* counted = find_argument(arguments, "count");
  const long long* count = counted != nullptr ? std::get_if<long long>(&counted->value) : nullptr;
  const auto value_of = [&](std::string_view name) -> std::optional<std::string> {
    const Argument* argument = find_argument(arguments, name);
    if (argument == nullptr) return std::nullopt;
    const auto* text = std::get_if<std::string>(&argument->value);
    return text != nullptr ? ui::isolated(*text) : number(std::get<long long>(argument->value));
  };
  return fill_placeholders(count != nullptr ? pattern(key, *count) : pattern(key), value_of);
}

std::string Translations::number(long long value) const {
  if (std::abs(value) < 1000) return std::to_string(value);
  return get("number.groups", {{"high", value / 1000}, {"low", fmt::format("{:03}", std::abs(value % 1000))}});
}

std::string_view Translations::pattern(std::string_view key) const {
  return text_in(translated_, key).value_or(text_in(english_, key).value_or(key));
}

std::string_view Translations::pattern(std::string_view key, long long count) const {
  if (const auto only = english_.find(std::string(key) + ".only"); count == 1 && only != english_.end())
    return pattern(only->first);
  const std::string_view forms = text_in(translated_, "plural_forms").value_or("");
  const auto place = static_cast<std::size_t>(std::abs(count) < 200 ? std::abs(count) : 100 + std::abs(count) % 100);
  if (place < forms.size()) {
    if (const auto text = text_in(translated_, fmt::format("{}[{}]", key, forms[place]))) return *text;
  }
  return count == 1 ? text_in(english_, std::string(key) + ".one").value_or(pattern(key)) : pattern(key);
}

}  // namespace isosweep::settings
