#pragma once

#include <CLI/CLI.hpp>
#include <charconv>
#include <optional>
#include <string>

#include "common/formats/text_lines.hpp"

namespace isosweep::cli {

// Decimal only: CLI11 would read 010 as eight, and -1 as a huge unsigned number.
template <typename Number>
std::optional<Number> parse_decimal(std::string_view text) {
  text = formats::trimmed(text);
  Number value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

// The target must live as long as the command.
template <typename Number, typename Target>
CLI::Option* add_number(CLI::App& command, const std::string& name, Target& target, Number least, Number most,
                        const std::string& help) {
  const auto store = [&target, name, least, most](const std::string& text) {
    const auto value = parse_decimal<Number>(text);
    if (!value || *value < least || *value > most) {
      throw CLI::ValidationError(name + " takes a whole number from " + std::to_string(least) + " to " +
                                 std::to_string(most) + ", not '" + text + "'.");
    }
    const Number number = *value;
    target = number;
  };
  return command.add_option_function<std::string>(name, store, help)->type_name("N");
}

}  // namespace isosweep::cli
