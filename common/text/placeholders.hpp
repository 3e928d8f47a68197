#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace isosweep {

// Replaces each {name} for which value_of(name) gives a text. It takes one pass, so braces in a value stay as they are.
template <typename ValueOf>
std::string fill_placeholders(std::string_view pattern, const ValueOf& value_of) {
  std::string text;
  while (true) {
    const auto open = pattern.find('{');
    const auto close = pattern.find('}', open);
    if (close == std::string_view::npos) return text.append(pattern);
    const std::optional<std::string> value = value_of(pattern.substr(open + 1, close - open - 1));
    text.append(pattern.substr(0, value ? open : close + 1)).append(value.value_or(""));
    pattern.remove_prefix(close + 1);
  }
}

}  // namespace isosweep
