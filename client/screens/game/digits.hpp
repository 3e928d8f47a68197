#pragma once

#include "client/ui/text/fonts.hpp"
#include "client/view/paint/sprites.hpp"

namespace isosweep::screens {

// The board's digits, in the interface's bold face. The fonts must outlive the result.
view::DigitSource digits_from(const ui::Fonts& fonts);

}  // namespace isosweep::screens
