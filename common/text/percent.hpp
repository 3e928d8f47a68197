#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/text/number.hpp"

namespace isosweep {

// Undoes a URI's %XX escapes. A '%' that starts none stays, as does %00, which would cut a path short.
inline std::string percent_decoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    const bool escape = text.size() >= 3 && text.front() == '%';
    const std::uint8_t byte = escape ? parse_integer<std::uint8_t>(text.substr(1, 2), 16).value_or(0) : 0;
    decoded += byte == 0 ? text.front() : static_cast<char>(byte);
    text.remove_prefix(byte == 0 ? 1 : 3);
  }
  return decoded;
}

}  // namespace isosweep
