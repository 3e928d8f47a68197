#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

#include <deque>
#include <map>
#include <memory>
#include <string_view>

#include "client/desktop/system/font_lookup.hpp"

namespace isosweep::desktop {

struct Face {
  std::uint32_t number = 0;  // its place among those that are open
  FT_Face outlines = nullptr;
  std::unique_ptr<hb_font_t, void (*)(hb_font_t*)> shaper;  // it measures in the font's own units

  [[nodiscard]] bool has(char32_t code_point) const { return FT_Get_Char_Index(outlines, code_point) != 0; }
};

// Opens installed fonts as characters call for them.
class Faces {
 public:
  Faces();

  // One that has the code point if any does. Null only where there are no fonts.
  const Face* find(char32_t code_point, int weight);
  [[nodiscard]] const Face& numbered(std::uint32_t number) const { return open_.at(number); }

 private:
  const Face* open(const std::optional<FontFile>& file);

  FontLookup lookup_;
  std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library_;  // owns the outlines
  std::deque<Face> open_;
  std::map<std::pair<std::string, int>, const Face*> by_file_;
  std::map<std::pair<char32_t, int>, const Face*> by_character_;
};

}  // namespace isosweep::desktop
