#include "client/ui/text/fonts.hpp"

#include "client/ui/text/unicode.hpp"

namespace isosweep::ui {

float Fonts::width(std::string_view text, Font font) const {
  float total = 0;
  for (const char32_t character : code_points(text)) total += advance(character, font);
  return total;
}

GlyphImage BoxFonts::render(char32_t /*character*/, Font font, float /*shift*/) const {
  const int side = static_cast<int>(font.size / 2);
  return {0, side, side, side, std::vector<std::uint8_t>(static_cast<std::size_t>(side) * side, 255)};
}

}  // namespace isosweep::ui
