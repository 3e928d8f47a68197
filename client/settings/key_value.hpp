#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace isosweep::settings {

struct KeyValueLine {
  int number = 0;
  std::string_view text{};  // the whole line
  std::string_view key{};   // empty if the line has no '='
  std::string_view value{};
};

// The lines of `key = value` text, without a byte order mark, blank lines, comments (# or ;) and outer spaces.
std::vector<KeyValueLine> key_value_lines(std::string_view text);

}  // namespace isosweep::settings
