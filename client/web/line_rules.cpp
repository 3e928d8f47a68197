#include "client/ui/text/line_rules.hpp"

#include "client/web/page.hpp"

namespace isosweep::ui {

std::string may_start_line(std::string_view text) {
  auto marks = web::page("lines").call<std::string>("mayStartLine", std::string(text));
  // Bytes that are not UTF-8 change the length on the way.
  marks.resize(text.size());
  return marks;
}

}  // namespace isosweep::ui
