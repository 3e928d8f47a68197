#include "client/view/layers/note_marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace isosweep::view {
namespace {

class NotePainter {
 public:
  NotePainter(Shapes& shapes, const BoardFrame& frame)
      : shapes_(shapes),
        frame_(frame),
        lens_(frame.viewpoint.shaken_lens()),
        line_(std::max(1.5, std::round(1.6 * lens_.zoom))),
        size_(tile_height * lens_.zoom) {}

  void region(TileRect tiles) const {
    const Quad corners = lens_.outline(tiles, 0, true);
    shapes_.fill(corners, faded(frame_.palette.proof, 0.14));
    shapes_.stroke(corners, 1.4 * line_ + 2, faded(ink_color(), 0.5));
    shapes_.stroke(corners, 1.4 * line_, frame_.palette.proof);
  }

  void number(TilePos tile, gfx::Color color) const {
    const Quad corners = lens_.square(centre_of(tile), 0.94, false);
    shapes_.fill(corners, faded(color, 0.16));
    shapes_.stroke(corners, line_, color);
  }

  void stripes(TilePos tile) const {
    const GridPoint centre = centre_of(tile);
    for (const double across : {-0.3, 0.0, 0.3}) {
      const auto at = [&](double x, double y) { return lens_.to_screen({centre.x + across + x, centre.y + y}, true); };
      shapes_.fill(std::array{at(-0.06, -0.4), at(0.06, -0.4), at(0.06, 0.4), at(-0.06, 0.4)}, faded(ink_color(), 0.4));
    }
  }

  void tint(TilePos tile, gfx::Color color) const { shapes_.fill(lens_.square(centre_of(tile), 0.86, true), color); }

  void mine(TilePos tile, double opacity) const {
    const ScreenPoint at = frame_.top_of(tile);
    const gfx::Color ink = faded(ink_color(), opacity);
    for (const ScreenPoint way : {ScreenPoint{1, 0}, {0, 1}, {0.7, 0.7}, {0.7, -0.7}})
      bar(at - way * (0.3 * size_), at + way * (0.3 * size_), ink);
    shapes_.fill(ellipse(at, 0.2 * size_, 0.2 * size_), ink);
  }

  void tick(TilePos tile, double opacity) const {
    const ScreenPoint foot = frame_.top_of(tile) + ScreenPoint{-0.07, 0.17} * size_;
    for (const ScreenPoint way : {ScreenPoint{-0.16, -0.17}, {0.3, -0.34}})
      bar(foot, foot + way * size_, faded(ink_color(), opacity));
  }

 private:
  void bar(ScreenPoint from, ScreenPoint to, gfx::Color color) const {
    const ScreenPoint way = to - from;
    const ScreenPoint side = ScreenPoint{way.y, -way.x} * (0.04 * size_ / way.length());
    shapes_.fill(std::array{from + side, to + side, to - side, from - side}, color);
  }

  Shapes& shapes_;
  const BoardFrame& frame_;
  Lens lens_;
  double line_;
  double size_;
};

}  // namespace

void add_notes(Shapes& shapes, const BoardFrame& frame) {
  if (frame.notes == nullptr || frame.viewpoint.detail() != Detail::blocks) return;
  const Notes& notes = *frame.notes;
  const Palette& palette = frame.palette;
  const NotePainter painter(shapes, frame);
  const TileRect visible = frame.viewpoint.visible();
  const auto for_each_shown = [&](const std::vector<TilePos>& tiles, const auto& paint) {
    for (const TilePos tile : tiles) {
      if (visible.contains(tile) && frame.replica.cell(tile) == Cell::covered) paint(tile);
    }
  };
  if (!notes.region.empty()) painter.region(notes.region);
  for (std::size_t index = 0; index < notes.numbers.size(); ++index)
    painter.number(notes.numbers[index], letter_color(index));
  for (const TilePos tile : notes.safe) {
    if (visible.contains(tile)) painter.tint(tile, faded(palette.safe, 0.55));
  }
  for_each_shown(notes.mines, [&](TilePos tile) { painter.tint(tile, faded(palette.danger, 0.55)); });
  for_each_shown(notes.shared, [&](TilePos tile) { painter.stripes(tile); });
  for_each_shown(notes.mines, [&](TilePos tile) { painter.mine(tile, 1); });
  for_each_shown(notes.safe, [&](TilePos tile) { painter.tick(tile, 1); });
  for_each_shown(notes.supposed_mines, [&](TilePos tile) { painter.mine(tile, 0.5); });
  for_each_shown(notes.supposed_safe, [&](TilePos tile) { painter.tick(tile, 0.6); });
}

gfx::Color letter_color(std::size_t number) { return player_color(static_cast<int>(number % proto::player_colors)); }

}  // namespace isosweep::view
