#include "client/ui/text/fonts.hpp"

#include "client/ui/text/unicode.hpp"

namespace isosweep::ui {

const ShapedLine& Fonts::shaped(std::string_view text, Font font) const {
  if (const auto found = lines_.find(std::tuple(font.size, font.weight, text)); found != lines_.end())
    return found->second;
  constexpr std::size_t max_remembered_bytes = 8'000'000;
  constexpr std::size_t bytes_of_an_entry = 160;
  if (remembered_bytes_ > max_remembered_bytes) {
    lines_.clear();
    remembered_bytes_ = 0;
  }
  ShapedLine line = shape(text, font);
  remembered_bytes_ += bytes_of_an_entry + text.size() + line.glyphs.size() * sizeof(Glyph);
  return lines_.emplace(std::tuple(font.size, font.weight, std::string(text)), std::move(line)).first->second;
}

GlyphImage Fonts::render_symbol(char symbol, Font font) const {
  const std::string_view text(&symbol, 1);
  const ShapedLine& line = shaped(text, font);
  return line.glyphs.empty() ? GlyphImage{} : render({text, line.glyphs.front().id, font});
}

ShapedLine BoxFonts::shape(std::string_view text, Font font) const {
  ShapedLine line;
  for (const char32_t character : code_points(text)) {
    line.glyphs.push_back({character, {line.width, 0}});
    line.width += font.size / 2;
  }
  return line;
}

GlyphImage BoxFonts::render(const GlyphRequest& glyph) const {
  const int side = static_cast<int>(glyph.font.size / 2);
  return {0, side, side, side, std::vector<std::uint8_t>(static_cast<std::size_t>(side) * side, 255)};
}

}  // namespace isosweep::ui
