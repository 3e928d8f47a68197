#include "client/ui/text/line_rules.hpp"

#include <unilbrk.h>

#include <cstdint>

namespace isosweep::ui {

std::string may_start_line(std::string_view text) {
  std::string marks(text.size(), '\0');
  u8_possible_linebreaks(reinterpret_cast<const std::uint8_t*>(text.data()), text.size(), "UTF-8", marks.data());
  for (char& mark : marks) mark = static_cast<char>(mark == UC_BREAK_POSSIBLE);
  return marks;
}

}  // namespace isosweep::ui
