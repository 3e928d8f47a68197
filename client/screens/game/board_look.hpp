#pragma once

#include "client/screens/context.hpp"
#include "client/view/paint/palette.hpp"
#include "client/view/paint/sprites.hpp"

// What a board is drawn with.
namespace isosweep::screens {

// From the style sheet in force.
inline view::Palette palette_of(Context& context, view::Look look) {
  return view::read_palette([&context](const std::string& variable) { return context.window.color(variable); }, look);
}

// The board's digits, in the interface's bold face. The fonts must outlive the result.
inline view::DigitSource digits_from(const ui::Fonts& fonts) {
  return [&fonts](char digit, double height) {
    constexpr double digit_height_in_ems = 0.73;
    const ui::Font font{static_cast<float>(height / digit_height_in_ems), 700};
    ui::GlyphImage image = fonts.render_symbol(digit, font);
    return view::Glyph{image.width, image.height, std::move(image.coverage)};
  };
}

}  // namespace isosweep::screens
