#include "client/ui/style/style.hpp"

#include <cmath>

namespace isosweep::ui {

Style Style::inherited() const {
  Style child;
  child.font = font;
  child.root_font_size = root_font_size;
  child.display_scale = display_scale;
  child.line_height = line_height;
  child.color = color;
  child.accent = accent;
  child.text_align = text_align;
  child.wrap_text = wrap_text;
  child.pointer_events = pointer_events;
  return child;
}

float Style::pixels(Length length, float whole) const {
  switch (length.unit) {
    case Unit::px:
      return length.value;
    case Unit::dp:
      return std::ceil(length.value * display_scale);
    case Unit::em:
      return std::round(length.value * font.size);
    case Unit::rem:
      return std::round(length.value * root_font_size);
    case Unit::percent:
      return length.value * whole / 100;
    case Unit::automatic:
      break;
  }
  return 0;
}

float Style::line_pixels() const { return std::round(font.size * line_height); }

}  // namespace isosweep::ui
