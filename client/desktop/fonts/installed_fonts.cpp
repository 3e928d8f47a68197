#include "client/desktop/fonts/installed_fonts.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <cmath>

#include "client/desktop/fonts/shaping.hpp"

namespace isosweep::desktop {

InstalledFonts::InstalledFonts() : faces_(std::make_unique<Faces>()) {}

InstalledFonts::~InstalledFonts() = default;

ui::ShapedLine InstalledFonts::shape(std::string_view text, ui::Font font) const {
  return set_line(*faces_, text, font).line;
}

std::vector<ui::CharacterPlace> InstalledFonts::places(std::string_view text, ui::Font font) const {
  return set_line(*faces_, text, font).places;
}

ui::GlyphImage InstalledFonts::render(const ui::GlyphRequest& glyph) const {
  FT_Face face = faces_->numbered(static_cast<std::uint32_t>(glyph.id >> 32)).outlines;
  // Light hinting snaps only heights, so letters keep their designed spacing.
  if (FT_Set_Char_Size(face, 0, std::lround(glyph.font.size * 64), 72, 72) != 0 ||
      FT_Load_Glyph(face, static_cast<FT_UInt>(glyph.id), FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0) {
    return {};
  }
  FT_GlyphSlot slot = face->glyph;
  FT_Outline_Translate(&slot->outline, std::lround(glyph.shift * 64), 0);
  if (FT_Render_Glyph(slot, FT_RENDER_MODE_LIGHT) != 0 || slot->bitmap.pixel_mode != FT_PIXEL_MODE_GRAY) return {};
  ui::GlyphImage image{slot->bitmap_left, slot->bitmap_top, static_cast<int>(slot->bitmap.width),
                       static_cast<int>(slot->bitmap.rows)};
  for (int y = 0; y < image.height; ++y) {
    const auto* row = slot->bitmap.buffer + static_cast<std::ptrdiff_t>(y) * slot->bitmap.pitch;
    image.coverage.insert(image.coverage.end(), row, row + image.width);
  }
  return image;
}

bool InstalledFonts::has_glyph(char32_t character) const {
  const Face* face = faces_->find(character, ui::Font{}.weight);
  return face != nullptr && face->has(character);
}

}  // namespace isosweep::desktop
