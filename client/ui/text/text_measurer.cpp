#include "client/ui/text/text_measurer.hpp"

#include "client/ui/text/unicode.hpp"

namespace isosweep::ui {

std::vector<CharacterPlace> TextMeasurer::places(std::string_view text, Font font) const {
  const std::vector<std::size_t> boundaries = character_boundaries(text);
  std::vector<CharacterPlace> found;
  float x = 0;
  for (std::size_t i = 0; i + 1 < boundaries.size(); ++i) {
    found.push_back({boundaries[i], x, x + width(text.substr(boundaries[i], boundaries[i + 1] - boundaries[i]), font)});
    x = found.back().end;
  }
  return found;
}

}  // namespace isosweep::ui
