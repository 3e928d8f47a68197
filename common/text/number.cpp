#include "common/text/number.hpp"

#include <fast_float/fast_float.h>

#include <cmath>

namespace isosweep {

std::optional<double> parse_decimal(std::string_view text) {
  double value = 0;
  const auto read = fast_float::from_chars(text.data(), text.data() + text.size(), value);
  const bool whole = read.ec == std::errc() && read.ptr == text.data() + text.size();
  return whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace isosweep
