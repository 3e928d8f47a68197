#pragma once

#include "client/desktop/fonts/faces.hpp"
#include "client/ui/text/fonts.hpp"

namespace isosweep::desktop {

struct SetLine {
  ui::ShapedLine line;  // a glyph's id is its face's number, and then 32 bits of its index there
  std::vector<ui::CharacterPlace> places;
};

// Orders one line with FriBidi, and shapes each run of one direction, script and face with HarfBuzz.
SetLine set_line(Faces& faces, std::string_view text, ui::Font font);

}  // namespace isosweep::desktop
