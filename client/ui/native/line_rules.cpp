#include "client/ui/text/line_rules.hpp"

#include <unicode/ubrk.h>
#include <unicode/utext.h>

#include <cstdint>
#include <stdexcept>

namespace isosweep::ui {

std::string may_start_line(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  thread_local const icu::LocalUBreakIteratorPointer rules(ubrk_open(UBRK_LINE, "", nullptr, 0, &status));
  if (rules.isNull() != 0) throw std::runtime_error("ICU has no rules for breaking lines");
  const icu::LocalUTextPointer bytes(
      utext_openUTF8(nullptr, text.data(), static_cast<std::int64_t>(text.size()), &status));
  ubrk_setUText(rules.getAlias(), bytes.getAlias(), &status);

  std::string marks(text.size(), '\0');
  for (std::int32_t at = 0; (at = ubrk_next(rules.getAlias())) != UBRK_DONE && at < std::ssize(text);)
    marks[static_cast<std::size_t>(at)] = 1;
  return marks;
}

}  // namespace isosweep::ui
