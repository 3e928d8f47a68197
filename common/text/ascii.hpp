#pragma once

#include <string>
#include <string_view>

namespace isosweep {

// Only A to Z change, whatever the locale, so UTF-8 passes through whole.
inline std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

}  // namespace isosweep
