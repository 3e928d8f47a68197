#pragma once

#include <CLI/CLI.hpp>
#include <optional>
#include <string>

#include "common/text/number.hpp"
#include "common/text/trim.hpp"

namespace isosweep::cli {

// Decimal only: CLI11 would read 010 as eight, and -1 as a huge unsigned number.
// The target must live as long as the command.
template <typename Number, typename Target>
CLI::Option* add_number(CLI::App& command, const std::string& name, Target& target, Number least, Number most,
                        const std::string& help) {
  const auto store = [&target, name, least, most](const std::string& text) {
    const auto value = parse_integer_between(trimmed(text), least, most);
    if (!value) {
      throw CLI::ValidationError(name + " takes a whole number from " + std::to_string(least) + " to " +
                                 std::to_string(most) + ", not '" + text + "'.");
    }
    const Number number = *value;
    target = number;
  };
  return command.add_option_function<std::string>(name, store, help)->type_name("N");
}

}  // namespace isosweep::cli
