#include "client/view/block_layer.hpp"

#include <utility>

#include "client/view/camera.hpp"
#include "client/view/scatter.hpp"
#include "client/world/unfinished.hpp"

namespace isosweep::view {
namespace {

// Row by row as the viewer has them, so that what is in front comes later.
template <typename Visit>
void back_to_front(TileRect rect, Projection projection, Visit&& visit) {
  if (rect.empty()) return;
  const auto turned = [&](TilePos tile) { return rect_of(tile_at(projection.turned(centre_of(tile)))); };
  for_each_tile(bounding(turned({rect.x, rect.y}), turned({rect.right() - 1, rect.bottom() - 1})),
                [&](TilePos tile) { visit(tile_at(projection.unturned(centre_of(tile)))); });
}

// A faint chequer and some unevenness keep a field of blocks from looking flat, and help the eye to count.
gfx::Color block_tint(TilePos tile) {
  const auto level = static_cast<std::uint8_t>(255 - (tile.x + tile.y) % 2 * 11 - scatter(tile.x, tile.y) * 9);
  return {level, level, level, 255};
}

// Adds one tile's sprites. `progress` is how far its motion has got: below 0 it has not begun, and at 1 it is over.
struct TileSprites {
  const Atlas& atlas;
  std::vector<gfx::Vertex>& floors;
  std::vector<gfx::Vertex>& blocks;
  ScreenPoint ground;
  ScreenPoint top;
  gfx::Color tint;
  double progress;

  void add(const world::TileLook& look, bool finished) const {
    if (is_number(look.cell)) return add_revealed(floor_sprite(number_of(look.cell), finished));
    if (look.cell == Cell::hit_mine) {
      atlas.place(floors, Sprite::scorched_floor, ground, gfx::white);
      return atlas.place(blocks, Sprite::mine, ground, gfx::white);
    }
    const bool flagged = look.cell == Cell::flagged || look.cell == Cell::wrong_flag;
    const Sprite standing = flagged ? Sprite::flagged_block : Sprite::block;
    atlas.place(blocks, look.pressed ? Sprite::pressed_block : standing, ground, tint);
    if (look.question_mark && !look.pressed) atlas.place(blocks, Sprite::question_mark, top, gfx::white);
    if (look.cell == Cell::missed_mine) drop(Sprite::mine, gfx::white);
    if (!flagged) return;
    drop(Sprite::pole, gfx::white);
    drop(Sprite::pennant, player_color(look.color));
    if (look.cell == Cell::wrong_flag) drop(Sprite::cross, gfx::white);
  }

  void add_revealed(Sprite floor) const {
    atlas.place(floors, floor, ground, gfx::white);
    if (progress >= 1) return;
    const Sprite sinking = progress < 0 ? Sprite::block : progress < 0.25 ? Sprite::low_block : Sprite::pressed_block;
    atlas.place(blocks, sinking, ground, faded(tint, 1.3 * (1 - progress)));
  }

  void drop(Sprite sprite, gfx::Color color) const {
    if (progress < 0) return;
    const double height = 22 * (1 - progress) * (1 - progress) * atlas.style().zoom;
    atlas.place(blocks, sprite, {top.x, top.y - height}, faded(color, 0.4 + 2 * progress));
  }
};

}  // namespace

void BlockLayer::draw(gfx::Surface& surface, const world::Replica& replica, const Lens& lens, ScreenRect window,
                      const Palette& palette, world::TimePoint now) {
  constexpr int side = world::batch_side;
  drop_stale_batches(surface, replica, lens, palette);
  const TileRect board = replica.game().size().rect();
  const TileRect tiles = intersection(lens.tiles_in(window), board);
  if (tiles.empty()) return;
  const TileRect squares = bounding(rect_of({tiles.x / side, tiles.y / side}),
                                    rect_of({(tiles.right() - 1) / side, (tiles.bottom() - 1) / side}));

  std::vector<std::pair<const Batch*, ScreenPoint>> shown;
  back_to_front(squares, projection_, [&](TilePos position) {
    const TileRect square = intersection({position.x * side, position.y * side, side, side}, board);
    if (!bounds_of(lens.outline(square, 1)).overlaps(window)) return;
    shown.emplace_back(&batch_for(square, replica, now), lens.to_screen(centre_of(TilePos{square.x, square.y})));
  });
  // All floors go first, so that shadows fall across the edges of batches.
  for (const auto part : {&Batch::floors, &Batch::blocks}) {
    for (const auto& [batch, origin] : shown) {
      surface.draw(batch->*part, {.texture = atlas_.texture(), .offset = to_gfx(origin)});
    }
  }
}

void BlockLayer::drop_stale_batches(gfx::Surface& surface, const world::Replica& replica, const Lens& lens,
                                    const Palette& palette) {
  constexpr std::uint64_t frames_kept = 30;
  const SpriteStyle style{palette, lens.zoom, lens.projection.top_down};
  if (style != atlas_.style() || lens.projection != projection_ || replica.revisions().board != board_)
    batches_.clear();
  if (style != atlas_.style()) atlas_.paint(surface, style, digits_);
  projection_ = lens.projection;
  board_ = replica.revisions().board;
  ++frame_;
  std::erase_if(batches_, [&](const auto& entry) { return entry.second.last_frame + frames_kept < frame_; });
}

const BlockLayer::Batch& BlockLayer::batch_for(TileRect square, const world::Replica& replica, world::TimePoint now) {
  const TilePos first{square.x, square.y};
  const world::Chunk* chunk = replica.chunk(chunk_of(first));
  const world::Revision revision = chunk ? chunk->batch_revisions[world::batch_of(first)] : 0;
  const auto [entry, is_new] = batches_.try_emplace(first);
  Batch& batch = entry->second;
  bool stale = is_new || batch.revision != revision;
  if (std::exchange(batch.checked, replica.revisions().tiles) != replica.revisions().tiles || is_new) {
    VisibleArea cells = replica.area(square.grown(1));
    stale = stale || cells != batch.cells;
    batch.cells = std::move(cells);
  }
  if (stale) build(batch, square, replica, now);
  batch.revision = revision;
  batch.last_frame = frame_;
  return batch;
}

void BlockLayer::build(Batch& batch, TileRect square, const world::Replica& replica, world::TimePoint now) const {
  const Lens local{projection_, atlas_.style().zoom};
  const std::vector<world::TileLook> looks = replica.looks(square);
  const BoardSize board = replica.game().size();
  batch.floors.clear();
  batch.blocks.clear();
  back_to_front(square, projection_, [&](TilePos tile) {
    const world::TileLook& look = looks[square.index(tile)];
    const GridPoint at = centre_of(TilePos{tile.x - square.x, tile.y - square.y});
    const double progress = look.moves_at ? std::min(Seconds(now - *look.moves_at) / world::tile_motion_time, 1.0) : 1;
    TileSprites{atlas_,           batch.floors, batch.blocks, local.to_screen(at), local.to_screen(at, true),
                block_tint(tile), progress}
        .add(look, look.cell != Cell::zero && world::is_finished_number(batch.cells, board, tile));
  });
}

}  // namespace isosweep::view
