#pragma once

#include <optional>
#include <string_view>

#include "common/formats/phrase.hpp"

namespace isosweep::formats {

// For an error message: the character in quotes, or its code if it cannot be shown.
Phrase describe_character(char character);

struct Line {
  std::string_view text;  // trimmed, and not empty
  int number = 0;         // from 1, as an editor counts
  int indent = 0;

  [[nodiscard]] Phrase place() const { return {"file_error.place.line", {{"line", number}}}; }
};

// The lines of a text that are not blank, whether they end in LF, CRLF or CR. Skips a UTF-8 byte order mark.
class LineReader {
 public:
  explicit LineReader(std::string_view text);

  std::optional<Line> next();

 private:
  std::string_view rest_;
  int number_ = 0;
};

}  // namespace isosweep::formats
