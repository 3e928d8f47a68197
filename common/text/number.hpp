#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string_view>

// None of these skips spaces or depends on the locale.
namespace isosweep {

// Removes an integer from the front of the text. If there is none, or it does not fit, the text stays as it is.
template <std::integral Integer = int>
std::optional<Integer> take_integer(std::string_view& text, int base = 10) {
  Integer value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
  if (error != std::errc()) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return value;
}

// The whole text as an integer: digits, after a '-' if the type is signed.
template <std::integral Integer = int>
std::optional<Integer> parse_integer(std::string_view text, int base = 10) {
  const auto value = take_integer<Integer>(text, base);
  return text.empty() ? value : std::nullopt;
}

template <std::integral Integer>
std::optional<Integer> parse_integer_between(std::string_view text, Integer least, Integer most) {
  const auto value = parse_integer<Integer>(text);
  return value && *value >= least && *value <= most ? value : std::nullopt;
}

// The whole text as a finite number, such as 12, -.5 or 1.5e3.
std::optional<double> parse_decimal(std::string_view text);

}  // namespace isosweep
