#pragma once

#include "client/assets/assets.hpp"
#include "client/ui/style/style_sheet.hpp"
#include "client/view/paint/palette.hpp"

namespace isosweep::view {

inline Palette palette_of(std::string_view theme, Look look = Look::plain) {
  const ui::StyleSheet sheet(assets::style_sheets(theme));
  return read_palette([&](const std::string& variable) { return sheet.color(variable); }, look);
}

}  // namespace isosweep::view
