#pragma once

#include <string_view>

namespace isosweep::ui {

struct Font {
  float size = 16;   // pixels to the em
  int weight = 400;  // as in CSS: 400 is regular and 700 bold

  friend bool operator==(Font, Font) = default;
};

class TextMeasurer {
 public:
  virtual ~TextMeasurer() = default;
  // Of one line of UTF-8. The width of a text is the sum of the widths of its characters.
  [[nodiscard]] virtual float width(std::string_view text, Font font) const = 0;
};

}  // namespace isosweep::ui
