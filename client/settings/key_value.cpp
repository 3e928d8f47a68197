#include "client/settings/key_value.hpp"

#include <algorithm>

#include "common/text/trim.hpp"

namespace isosweep::settings {

std::vector<KeyValueLine> key_value_lines(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  std::vector<KeyValueLine> lines;
  for (int number = 1; !text.empty(); ++number) {
    const auto end = std::min(text.find_first_of("\r\n"), text.size());
    KeyValueLine line{number, trimmed(text.substr(0, end))};
    text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    if (line.text.empty() || line.text.starts_with('#') || line.text.starts_with(';')) continue;
    if (const auto equals = line.text.find('='); equals != std::string_view::npos) {
      line.key = trimmed(line.text.substr(0, equals));
      line.value = trimmed(line.text.substr(equals + 1));
    }
    lines.push_back(line);
  }
  return lines;
}

}  // namespace isosweep::settings
