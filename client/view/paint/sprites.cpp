#include "client/view/paint/sprites.hpp"

#include <numbers>

#include "client/view/camera/projection.hpp"
#include "client/view/paint/emblems.hpp"
#include "client/view/paint/stroke_digits.hpp"

namespace isosweep::view {
namespace {

Figure shifted(Figure figure, WorldPoint by) {
  for (WorldPoint& point : figure.points) point = point + by;
  return figure;
}

Glyph readable_digit(const DigitSource& digits, char digit, double height) {
  Glyph glyph = digits(digit, height);
  if (glyph.coverage.empty()) return stroke_digit(digit, height);
  return glyph;
}

class SpritePainter {
 public:
  explicit SpritePainter(const SpriteStyle& style) : style_(style), palette_(style_.palette) {}

  [[nodiscard]] Canvas floor(gfx::Color color) const {
    Canvas canvas = blank();
    canvas.fill(face(std::max(0.7, 0.5 / style_.zoom), 1.5), color);
    return canvas;
  }

  // Blocks in front cover the floor's lower edge, so the digit sits in the middle of what they leave.
  [[nodiscard]] Canvas numbered(Canvas canvas, int number, gfx::Color color, const DigitSource& digits) const {
    const double height = style_.top_down ? 19 : 16;
    const double raised_by = style_.top_down ? 0 : 2.5 + 0.4 / style_.zoom;
    canvas.stamp(readable_digit(digits, static_cast<char>('0' + number), height * style_.zoom), {0, -raised_by}, color);
    return canvas;
  }

  // `rise` runs from 0, level with the floor, to 1.
  [[nodiscard]] Canvas block(double rise) const {
    return style_.top_down ? block_from_above(rise) : block_from_aside(rise);
  }

  // `edge` counts clockwise from the face's first point.
  [[nodiscard]] Canvas border(std::size_t edge) const {
    Canvas canvas = blank();
    const Figure tile = face(0, 0);
    canvas.fill({{tile.points[edge], tile.points[(edge + 1) % 4]}, std::max(0.9, 0.6 / style_.zoom)}, gfx::white);
    return canvas;
  }

  [[nodiscard]] Canvas question_mark(const DigitSource& digits) const {
    Canvas canvas = blank();
    canvas.stamp(readable_digit(digits, '?', (style_.top_down ? 18 : 16) * style_.zoom), {0, -1}, ink_color());
    return canvas;
  }

  // A flag stays within the top of its own block, clear of the numbers behind it.
  [[nodiscard]] Canvas pole() const {
    Canvas canvas = blank();
    const Figure staff = standing({{{-6, 7.5}, {-6, -10}}, 1});
    canvas.fill(standing({{{-6, 8}, {5, 6}}, 1.6, 2}), faded(ink_color(), 0.3));
    canvas.fill(standing({{{-7.5, 7.5}, {-4.5, 7.5}}, 1.6}), ink_color());
    canvas.fill({staff.points, staff.radius + 0.7}, ink_color());
    canvas.fill({staff.points, staff.radius * 0.8}, gfx::rgb(0xf4efe4), gfx::rgb(0xc9c2b4));
    return canvas;
  }

  [[nodiscard]] Canvas pennant(int color) const {
    Canvas canvas = blank();
    const Figure cloth = standing({{{-4, -10}, {6.5, -8.5}, {12, -3.5}, {6.5, 1}, {-4, 2.5}}, 0.7});
    canvas.fill({cloth.points, cloth.radius + 0.9}, gfx::rgb(0x20242c));
    canvas.fill(cloth, gfx::white);
    for (const auto& part : player_emblem(color, {2, -3.7}, 3.9)) canvas.fill(standing({part}), gfx::rgb(0x20242c));
    return canvas;
  }

  [[nodiscard]] Canvas mine() const {
    Canvas canvas = blank();
    const WorldPoint centre{0, style_.top_down ? 0 : -5.0};
    if (!style_.top_down) canvas.fill({{{-5, 4}, {7, 4}}, 3, 2.5}, faded(ink_color(), 0.45));
    for (int spike = 0; spike < 4; ++spike) {
      const double angle = spike * std::numbers::pi / 4;
      const WorldPoint tip = WorldPoint{std::cos(angle), std::sin(angle)} * 10.5;
      canvas.fill({{centre - tip, centre + tip}, 1.3}, ink_color());
    }
    canvas.fill({{centre}, 8.4}, ink_color());
    canvas.fill({{centre}, 7.4}, gfx::rgb(0x4a5562), gfx::rgb(0x151a20));
    canvas.fill({{centre + WorldPoint{-2.8, -3}}, 1.8, 0.6}, gfx::rgb(0xffffff, 0xdd));
    return canvas;
  }

  [[nodiscard]] Canvas cross() const {
    Canvas canvas = blank();
    for (const auto& [radius, color] : {std::pair{3.0, gfx::white}, std::pair{1.8, palette_.danger}}) {
      canvas.fill(standing({{{-7, -10}, {8, 5}}, radius}), color);
      canvas.fill(standing({{{8, -10}, {-7, 5}}, radius}), color);
    }
    return canvas;
  }

  // It is no larger than a digit, and stands where one would.
  [[nodiscard]] Canvas lantern() const {
    Canvas canvas = blank();
    const WorldPoint up{0, style_.top_down ? 1 : -2.5};
    canvas.fill(shifted({{{0, -9}}, 2}, up), ink_color());
    canvas.fill(shifted({{{-2.5, -7}, {2.5, -7}, {5.5, -4}, {4.2, 6.5}, {-4.2, 6.5}, {-5.5, -4}}, 1}, up), ink_color());
    return canvas;
  }

  [[nodiscard]] Canvas lantern_light(int color) const {
    Canvas canvas = blank();
    const WorldPoint up{0, style_.top_down ? 1 : -2.5};
    canvas.fill(shifted({{{-4.4, -3.4}, {4.4, -3.4}, {3.4, 4.8}, {-3.4, 4.8}}, 0.5}, up), gfx::white);
    for (const auto& part : player_emblem(color, up + WorldPoint{0, 0.6}, 3))
      canvas.fill(Figure{part}, gfx::rgb(0x20242c));
    return canvas;
  }

  [[nodiscard]] Canvas holder_frame() const {
    Canvas canvas = blank();
    const Figure tile = face(2.2, 0);
    for (std::size_t edge = 0; edge < tile.points.size(); ++edge)
      canvas.fill({{tile.points[edge], tile.points[(edge + 1) % 4]}, std::max(1.2, 0.7 / style_.zoom)}, gfx::white);
    return canvas;
  }

  [[nodiscard]] Canvas blank() const { return {style_.zoom, {36, 26}}; }

 private:
  // A tile's face with rounded corners, `inset` from its edges. Its points run clockwise from the top.
  [[nodiscard]] Figure face(double inset, double rounding) const {
    const double gap = std::max(inset, 0.3 / style_.zoom) + rounding;
    if (style_.top_down) {
      const double half = tile_height / 2 - gap;
      return {{{-half, -half}, {half, -half}, {half, half}, {-half, half}}, rounding};
    }
    const double down = tile_height / 2 - gap * std::hypot(tile_width, tile_height) / tile_width;
    const double across = down * tile_width / tile_height;
    return {{{0, -down}, {across, 0}, {0, down}, {-across, 0}}, rounding};
  }

  // Seen from above, what stands on a tile has to fit inside it.
  [[nodiscard]] Figure standing(Figure figure) const {
    if (!style_.top_down) return figure;
    for (WorldPoint& point : figure.points) point = point * 0.95 + WorldPoint{-1.5, 0};
    return figure;
  }

  void paint_top(Canvas& canvas, Figure top, double rise) const {
    const gfx::Color color = mix(palette_.block_left, palette_.block_top, rise);
    canvas.fill(top, mix(color, palette_.block_edge, 0.75 * rise), mix(color, palette_.block_edge, 0.35 * rise));
    top.radius -= 0.8;
    canvas.fill(top, mix(color, palette_.block_edge, 0.14), color);
  }

  [[nodiscard]] Canvas block_from_aside(double rise) const {
    Canvas canvas = blank();
    const Figure base = face(0.75, 1.6);
    const WorldPoint up{0, -block_height * rise};
    const WorldPoint right = base.points[1];
    const WorldPoint front = base.points[2];
    const WorldPoint left = base.points[3];
    canvas.fill(shifted({base.points, 1.4, 1.8}, {0.6, 1.6 * rise}), palette_.shadow);
    canvas.fill({{right + up, right, front, front + up}, base.radius}, palette_.block_right,
                mix(palette_.block_right, ink_color(), 0.2));
    const WorldPoint seam = front + WorldPoint{-base.radius, -base.radius / 2};
    canvas.fill({{left + up, seam + up, seam, left}, base.radius}, palette_.block_left,
                mix(palette_.block_left, ink_color(), 0.15));
    paint_top(canvas, shifted(base, up), rise);
    return canvas;
  }

  [[nodiscard]] Canvas block_from_above(double rise) const {
    Canvas canvas = blank();
    Figure top = face(0.7, 3);
    canvas.fill(top, palette_.block_right);
    top.points[2].y = top.points[3].y -= 2.6 * rise;
    paint_top(canvas, top, rise);
    return canvas;
  }

  SpriteStyle style_;
  const Palette& palette_;
};

// A flagged block is dealt with, so it takes on the colours of the ground.
SpriteStyle with_flagged_blocks(SpriteStyle style) {
  Palette& palette = style.palette;
  palette.block_top = palette.flagged_top;
  palette.block_edge = mix(palette.flagged_top, gfx::white, 0.2);
  palette.block_left = mix(palette.flagged_top, ink_color(), 0.2);
  palette.block_right = mix(palette.flagged_top, ink_color(), 0.38);
  return style;
}

// Blocks that are out of reach run together, with faint seams, and so set the frontier off. On an island such blocks
// are those that touch no number, and take their colour from the land.
SpriteStyle with_distant_blocks(SpriteStyle style) {
  Palette& palette = style.palette;
  const bool tinted = palette.look == Look::island;
  const gfx::Color top = tinted ? gfx::rgb(0xf8f8f8) : palette.distant_top;
  palette.block_top = top;
  palette.block_edge = mix(top, gfx::white, tinted ? 1 : 0.04);
  palette.block_left = mix(top, ink_color(), tinted ? 0.2 : 0.05);
  palette.block_right = mix(top, ink_color(), tinted ? 0.36 : 0.13);
  return style;
}

}  // namespace

std::vector<Canvas> paint_sprites(const SpriteStyle& style, const DigitSource& digits) {
  const SpritePainter painter(style);
  const Canvas floor = painter.floor(style.palette.floor);
  const Canvas empty_floor = painter.floor(style.palette.empty_floor);
  std::vector<Canvas> sprites;
  sprites.reserve(sprite_count);
  sprites.push_back(empty_floor);
  for (int number = 1; const gfx::Color color : style.palette.numbers)
    sprites.push_back(painter.numbered(floor, number++, color, digits));
  sprites.push_back(painter.floor(style.palette.danger));
  for (const double rise : {1.0, 0.6, 0.2}) sprites.push_back(painter.block(rise));
  sprites.push_back(SpritePainter(with_flagged_blocks(style)).block(1));
  sprites.push_back(SpritePainter(with_distant_blocks(style)).block(1));
  sprites.push_back(painter.border(3));
  sprites.push_back(painter.border(0));
  sprites.push_back(painter.question_mark(digits));
  sprites.push_back(painter.pole());
  sprites.push_back(painter.mine());
  sprites.push_back(painter.cross());
  sprites.push_back(painter.lantern());
  sprites.push_back(painter.holder_frame());
  for (int color = 0; color < proto::player_colors; ++color) sprites.push_back(painter.pennant(color));
  for (int color = 0; color < proto::player_colors; ++color) sprites.push_back(painter.lantern_light(color));
  for (int number = 1; number <= 8; ++number)
    sprites.push_back(painter.numbered(empty_floor, number, finished_color(style.palette, number), digits));
  for (int number = 1; number <= 8; ++number)
    sprites.push_back(painter.numbered(painter.blank(), number, style.palette.scenery.faint_digit, digits));
  return sprites;
}

}  // namespace isosweep::view
