#pragma once

#include <functional>
#include <string_view>

#include "client/ui/style/style.hpp"

namespace isosweep::ui {

using Declaration = std::function<void(Style&)>;

// Lengths are in px, dp (pixels of a screen of usual density), em, rem or %.
// Colours are #rgb, #rrggbb, #rrggbbaa, transparent or currentcolor.
//
//   display: flex | none             position: static | absolute      top, right, bottom, left, inset
//   width, height, min-*, max-*      margin, padding (and -top ...)   gap
//   flex-direction: column | row     flex-wrap: nowrap | wrap         flex-grow, flex-shrink, flex: N
//   justify-content, align-items, align-self: start | center | end | stretch | space-between
//   overflow: visible | hidden | auto (scrolls up and down)           pointer-events: auto | none
//   color, accent-color, background, opacity                          box-shadow: X Y BLUR COLOUR | none
//   border, outline: WIDTH [solid] COLOUR | none                      border-color, border-radius, outline-offset
//   font-size, font-weight, line-height, text-align                   white-space: normal | nowrap (with an ellipsis)
//   shape: "..." (see shape.hpp)
//
// Every element is a flex container, a column by default. An absolute element is placed within its parent's box; on
// an axis where it names neither edge, it is centred. Throws StyleError.
Declaration parse_declaration(std::string_view property, std::string_view value);

Ink parse_ink(std::string_view value);

}  // namespace isosweep::ui
