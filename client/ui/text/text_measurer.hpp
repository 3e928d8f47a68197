#pragma once

#include <string_view>
#include <vector>

namespace isosweep::ui {

struct Font {
  float size = 16;   // pixels to the em
  int weight = 400;  // as in CSS: 400 is regular and 700 bold

  friend bool operator==(Font, Font) = default;
};

// Where one character is drawn, from the left end of its line. In right-to-left text it ends to the left of its start.
struct CharacterPlace {
  std::size_t offset = 0;  // in bytes
  float start = 0;
  float end = 0;
};

// It is given one line of UTF-8 at a time.
class TextMeasurer {
 public:
  virtual ~TextMeasurer() = default;
  [[nodiscard]] virtual float width(std::string_view text, Font font) const = 0;
  // In the text's order. Unless overridden, it takes the text to run from left to right.
  [[nodiscard]] virtual std::vector<CharacterPlace> places(std::string_view text, Font font) const;
};

}  // namespace isosweep::ui
