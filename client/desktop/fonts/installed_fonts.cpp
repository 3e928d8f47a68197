#include "client/desktop/fonts/installed_fonts.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H
#include FT_OUTLINE_H

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>
#include <unordered_map>

#include "client/desktop/system/font_lookup.hpp"
#include "client/ui/text/unicode.hpp"

namespace isosweep::desktop {

class InstalledFonts::Faces {
 public:
  struct Glyph {
    FT_Face face = nullptr;  // none for an invisible character, and where there are no fonts
    FT_UInt index = 0;       // 0 is the face's placeholder box
    float advance = 0;       // in ems
  };

  Faces() {
    if (FT_Init_FreeType(&library_) != 0) throw std::runtime_error("FreeType failed to start");
  }
  ~Faces() { FT_Done_FreeType(library_); }
  Faces(const Faces&) = delete;
  Faces& operator=(const Faces&) = delete;

  const Glyph& glyph(char32_t character, int weight) {
    const auto [place, added] =
        glyphs_.try_emplace((std::uint64_t{character} << 16) | static_cast<std::uint16_t>(weight));
    if (added && !ui::is_invisible(character)) place->second = look_up(character, weight);
    return place->second;
  }

 private:
  Glyph look_up(char32_t character, int weight) {
    FT_Face face = open(lookup_.find(character, weight));
    if (face == nullptr) face = open(lookup_.find('a', weight));
    if (face == nullptr) return {};
    Glyph found{face, FT_Get_Char_Index(face, character)};
    FT_Fixed units = 0;
    FT_Get_Advance(face, found.index, FT_LOAD_NO_SCALE, &units);
    found.advance = static_cast<float>(units) / static_cast<float>(face->units_per_EM);
    return found;
  }

  FT_Face open(const std::optional<FontFile>& file) {
    if (!file) return nullptr;
    const auto [place, added] = faces_.try_emplace({file->path.string(), file->index}, nullptr);
    FT_Face face = nullptr;
    if (added && FT_New_Face(library_, place->first.first.c_str(), file->index, &face) == 0 && FT_IS_SCALABLE(face)) {
      place->second = face;
    }
    return place->second;
  }

  FontLookup lookup_;
  FT_Library library_ = nullptr;  // owns the faces
  std::map<std::pair<std::string, int>, FT_Face> faces_;
  std::unordered_map<std::uint64_t, Glyph> glyphs_;
};

InstalledFonts::InstalledFonts() : faces_(std::make_unique<Faces>()) {}

InstalledFonts::~InstalledFonts() = default;

float InstalledFonts::advance(char32_t character, ui::Font font) const {
  return faces_->glyph(character, font.weight).advance * font.size;
}

ui::GlyphImage InstalledFonts::render(char32_t character, ui::Font font, float shift) const {
  const auto& glyph = faces_->glyph(character, font.weight);
  // Light hinting snaps only heights, so letters keep their designed spacing.
  if (glyph.face == nullptr || FT_Set_Char_Size(glyph.face, 0, std::lround(font.size * 64), 72, 72) != 0 ||
      FT_Load_Glyph(glyph.face, glyph.index, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0) {
    return {};
  }
  FT_GlyphSlot slot = glyph.face->glyph;
  FT_Outline_Translate(&slot->outline, std::lround(shift * 64), 0);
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
  return faces_->glyph(character, ui::Font{}.weight).index != 0;
}

}  // namespace isosweep::desktop
