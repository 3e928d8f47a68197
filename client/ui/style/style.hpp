#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>

#include "client/gfx/color.hpp"
#include "client/ui/paint/shape.hpp"
#include "client/ui/text/text_measurer.hpp"

namespace isosweep::ui {

class StyleError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class Unit : std::uint8_t { automatic, px, dp, em, rem, percent };

struct Length {
  float value = 0;
  Unit unit = Unit::automatic;

  [[nodiscard]] bool is_auto() const { return unit == Unit::automatic; }
};

struct Sides {
  Length top{};
  Length right{};
  Length bottom{};
  Length left{};
};

// A colour, or `currentcolor`.
struct Ink {
  gfx::Color color{};
  bool current = false;
};

enum class Direction : std::uint8_t { column, row };
enum class Align : std::uint8_t { stretch, start, center, end, space_between };
enum class Overflow : std::uint8_t { visible, hidden, scroll };

// What a style sheet says about one element. Sizes include the padding, and borders take no room.
struct Style {
  // Inherited.
  Font font{};
  float root_font_size = 16;
  float display_scale = 1;
  float line_height = 1.35F;
  gfx::Color color = gfx::rgb(0x000000);
  gfx::Color accent = gfx::rgb(0x3070e0);
  Align text_align = Align::start;
  bool wrap_text = true;  // otherwise one line, cut short with an ellipsis
  bool pointer_events = true;

  bool displayed = true;
  bool absolute = false;
  Sides inset{};
  Length width{};
  Length height{};
  Length min_width{};
  Length min_height{};
  Length max_width{};
  Length max_height{};
  Sides margin{};
  Sides padding{};
  Length gap{};
  Direction direction = Direction::column;
  bool wrap_items = false;
  Align justify = Align::start;
  Align align_items = Align::stretch;
  std::optional<Align> align_self{};
  float grow = 0;
  // By default an item of a row shrinks unless it has a width, and an item of a column only if something in it scrolls.
  std::optional<float> shrink{};
  Overflow overflow = Overflow::visible;

  Length font_size{};  // as written; `font` holds the result
  float opacity = 1;
  Ink background{};
  Length border_width{};
  Ink border_color{};
  Length radius{};
  Length outline_width{};
  Length outline_offset{};
  Ink outline_color{};
  Length shadow_x{};
  Length shadow_y{};
  Length shadow_blur{};
  Ink shadow_color{};
  std::shared_ptr<const Shape> shape{};

  // The style of a child that no rule matches.
  [[nodiscard]] Style inherited() const;
  // A percentage is of `whole`; `auto` is 0.
  [[nodiscard]] float pixels(Length length, float whole = 0) const;
  [[nodiscard]] gfx::Color resolve(Ink ink) const { return ink.current ? color : ink.color; }
  [[nodiscard]] float line_pixels() const;
};

}  // namespace isosweep::ui
