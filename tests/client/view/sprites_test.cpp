#include "client/view/sprites.hpp"

#include <gtest/gtest.h>

#include "client/assets/assets.hpp"
#include "client/ui/style/style_sheet.hpp"
#include "client/view/viewpoint.hpp"

namespace isosweep::view {
namespace {

Palette palette_of(std::string_view theme) {
  const ui::StyleSheet sheet(assets::style_sheets(theme));
  return read_palette([&](const std::string& variable) { return sheet.color(variable); });
}

// A solid box of a bold digit's proportions.
Glyph box_digit(char /*digit*/, double height) {
  Glyph glyph{static_cast<int>(std::lround(height * 0.75)), static_cast<int>(std::lround(height))};
  glyph.coverage.assign(static_cast<std::size_t>(glyph.width) * static_cast<std::size_t>(glyph.height), 255);
  return glyph;
}

double luminance(gfx::Color color) {
  const auto linear = [](double value) { return std::pow((value / 255 + 0.055) / 1.055, 2.4); };
  return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue);
}

double contrast_between(gfx::Color a, gfx::Color b) {
  return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
}

TEST(Sprites, NeitherBlocksNorFlagsInFrontHideANumber) {
  const Palette dark = palette_of("dark");
  for (const int units : {5, 6, 7, 8, 9, 11, 13, 16, 19, 27}) {
    const Lens lens{{}, units * zoom_unit};
    const std::vector<Canvas> sprites = paint_sprites({dark, lens.zoom}, box_digit);
    int digit_pixels = 0;
    int hidden = 0;
    for_each_tile(sprites[8].painted(), [&](TilePos pixel) {
      if (sprites[8].pixel(pixel.x, pixel.y) != dark.numbers[7]) return;
      ++digit_pixels;
      for (const GridPoint neighbour : {GridPoint{1, 0}, {0, 1}, {1, 1}}) {
        for (const Sprite sprite : {Sprite::block, Sprite::pole, Sprite::pennant, Sprite::mine}) {
          const ScreenPoint at = lens.to_screen(neighbour, sprite != Sprite::block);
          const TilePos origin = tile_at({at.x, at.y});
          const Canvas& front = sprites[static_cast<std::size_t>(sprite)];
          if (front.pixel(pixel.x - origin.x, pixel.y - origin.y).alpha >= 128) ++hidden;
        }
      }
    });
    EXPECT_EQ(hidden, 0) << "zoom " << units << "/16";
    EXPECT_EQ(digit_pixels, std::ssize(box_digit('8', units).coverage));
  }
}

TEST(Palette, NumbersAndNamesHaveReadableContrastInEveryTheme) {
  for (const std::string_view theme : {"dark", "light", "contrast"}) {
    const Palette palette = palette_of(theme);
    const double least = theme == "contrast" ? 7 : 4.5;
    for (const gfx::Color number : palette.numbers) EXPECT_GE(contrast_between(number, palette.floor), least);
  }
  for (int player = 0; player < proto::player_colors; ++player)
    EXPECT_GE(contrast_between(player_color(player), ink_color()), 7);
}

}  // namespace
}  // namespace isosweep::view
