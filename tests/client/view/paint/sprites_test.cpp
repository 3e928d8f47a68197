#include "client/view/paint/sprites.hpp"

#include <gtest/gtest.h>

#include <set>

#include "client/view/camera/viewpoint.hpp"
#include "client/view/paint/stroke_digits.hpp"
#include "tests/client/view/themes.hpp"

namespace isosweep::view {
namespace {

// A solid box of a bold digit's proportions.
Glyph box_digit(char /*digit*/, double height) {
  Glyph glyph{static_cast<int>(std::lround(height * 0.75)), static_cast<int>(std::lround(height))};
  glyph.coverage.assign(static_cast<std::size_t>(glyph.width) * static_cast<std::size_t>(glyph.height), 255);
  return glyph;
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

TEST(Sprites, DigitsAreDrawnWithStrokesWhereTheFontCannotBeRead) {
  const SpriteStyle style{palette_of("dark"), 1};
  const std::vector<Canvas> sprites = paint_sprites(style, [](char, double) { return Glyph{12, 16}; });
  EXPECT_FALSE(sprites[static_cast<std::size_t>(Sprite::question_mark)].painted().empty());
  std::set<std::vector<std::uint8_t>> shapes;
  for (const char digit : std::string_view("12345678?")) {
    const Glyph glyph = stroke_digit(digit, 20);
    EXPECT_NEAR(glyph.height, 20, 1) << digit;
    EXPECT_LE(glyph.width, 16) << digit;
    shapes.insert(glyph.coverage);
  }
  EXPECT_EQ(shapes.size(), 9U);
}

TEST(Sprites, AFlagStaysOnTheTopOfItsOwnBlock) {
  for (const bool top_down : {false, true}) {
    const Lens lens{{0, top_down}, 1};
    const std::vector<Canvas> sprites = paint_sprites({palette_of("dark"), lens.zoom, top_down}, box_digit);
    for (const Sprite sprite : {Sprite::pole, Sprite::pennant}) {
      const Canvas& canvas = sprites[static_cast<std::size_t>(sprite)];
      ASSERT_FALSE(canvas.painted().empty());
      for_each_tile(canvas.painted(), [&](TilePos pixel) {
        if (canvas.pixel(pixel.x, pixel.y).alpha < 128) return;
        EXPECT_EQ(tile_at(lens.to_grid({pixel.x + 0.5, pixel.y + 0.5})), TilePos{}) << pixel.x << ' ' << pixel.y;
      });
    }
  }
}

}  // namespace
}  // namespace isosweep::view
