#include "common/text/number.hpp"

#include <cmath>
#include <cstdint>

namespace isosweep {
namespace {

bool take_character(std::string_view& text, char wanted) {
  if (!text.starts_with(wanted)) return false;
  text.remove_prefix(1);
  return true;
}

// An "e" without digits after it is not an exponent, as in "2em".
std::int64_t take_exponent(std::string_view& text) {
  std::string_view rest = text;
  if (!take_character(rest, 'e') && !take_character(rest, 'E')) return 0;
  const bool negative = take_character(rest, '-');
  if (!negative) take_character(rest, '+');
  const auto exponent = take_integer<std::uint32_t>(rest);
  if (!exponent) return 0;
  text = rest;
  return negative ? -std::int64_t{*exponent} : std::int64_t{*exponent};
}

}  // namespace

std::optional<double> take_decimal(std::string_view& text) {
  std::string_view rest = text;
  const bool negative = take_character(rest, '-');
  std::uint64_t significand = 0;
  std::int64_t exponent = 0;
  bool any_digit = false;
  for (bool in_fraction = false; !rest.empty(); rest.remove_prefix(1)) {
    if (rest.front() == '.' && !in_fraction) {
      in_fraction = true;
      continue;
    }
    if (rest.front() < '0' || rest.front() > '9') break;
    any_digit = true;
    if (significand < 1'000'000'000'000'000'000) {
      significand = significand * 10 + static_cast<std::uint64_t>(rest.front() - '0');
    } else {
      ++exponent;
    }
    if (in_fraction) --exponent;
  }
  if (!any_digit) return std::nullopt;
  exponent += take_exponent(rest);

  auto value = static_cast<double>(significand);
  if (significand != 0) {
    const double scale = std::pow(10.0, std::abs(static_cast<double>(exponent)));
    value = exponent < 0 ? value / scale : value * scale;
  }
  if (!std::isfinite(value)) return std::nullopt;
  text = rest;
  return negative ? -value : value;
}

std::optional<double> parse_decimal(std::string_view text) {
  const auto value = take_decimal(text);
  return text.empty() ? value : std::nullopt;
}

}  // namespace isosweep
