#pragma once

#include <cstdint>

namespace isosweep::gfx {

// Not premultiplied, and transparent by default. An array of them is RGBA bytes.
struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;

  [[nodiscard]] constexpr Color faded(float opacity) const {
    return {red, green, blue, static_cast<std::uint8_t>(static_cast<float>(alpha) * opacity)};
  }

  friend bool operator==(Color, Color) = default;
};

// From 0xRRGGBB.
constexpr Color rgb(std::uint32_t hex, std::uint8_t alpha = 255) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex),
          alpha};
}

inline constexpr Color white = rgb(0xffffff);

}  // namespace isosweep::gfx
