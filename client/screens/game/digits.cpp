#include "client/screens/game/digits.hpp"

namespace isosweep::screens {

view::DigitSource digits_from(const ui::Fonts& fonts) {
  return [&fonts](char digit, double height) {
    constexpr double digit_height_in_ems = 0.73;
    const ui::Font font{static_cast<float>(height / digit_height_in_ems), 700};
    ui::GlyphImage image = fonts.render(static_cast<char32_t>(digit), font, 0);
    return view::Glyph{image.width, image.height, std::move(image.coverage)};
  };
}

}  // namespace isosweep::screens
