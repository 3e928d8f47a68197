#include "client/view/layers/block_layer.hpp"

#include <utility>

#include "client/view/paint/scatter.hpp"
#include "client/view/scenery/terrain.hpp"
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

bool touches_number(const VisibleArea& cells, TilePos tile) {
  bool found = false;
  for_each_tile(rect_of(tile).grown(1), [&](TilePos other) { found = found || is_number(cells[other]); });
  return found;
}

// Adds one tile's sprites.
struct TileSprites {
  const Atlas& atlas;
  std::vector<gfx::Vertex>& floors;
  std::vector<gfx::Vertex>& blocks;
  const BlockLayer::TileArt& art;
  double zoom;
  ScreenPoint ground;
  ScreenPoint top;
  gfx::Color tint;
  int clearer;  // whose colour the flags have that clearing the sector placed
  int depth;    // see Depths

  void add() const {
    if (is_number(art.cell)) return add_revealed(floor_sprite(number_of(art.cell), art.finished));
    if (is_lantern(art.cell)) return add_revealed(Sprite::empty_floor);
    if (art.cell == Cell::hit_mine) {
      place(floors, Sprite::scorched_floor, ground);
      return place(blocks, Sprite::mine, ground);
    }
    const bool flagged = art.cell == Cell::flagged || art.cell == Cell::wrong_flag;
    const Sprite standing = flagged ? Sprite::flagged_block : art.pressed ? Sprite::pressed_block : Sprite::block;
    place(blocks, art.out_of_reach || (depth < 0 && standing == Sprite::block) ? Sprite::distant_block : standing,
          ground, tint);
    if (art.question_mark && !art.pressed) place(blocks, Sprite::question_mark, top);
    if (art.cell == Cell::missed_mine) drop(Sprite::mine, gfx::white);
    if (!flagged) return;
    drop(Sprite::pole, gfx::white);
    const int owner = art.color.value_or(clearer);
    drop(player_sprite(Sprite::pennant, owner), player_color(owner));
    if (art.cell == Cell::wrong_flag) drop(Sprite::cross, gfx::white);
  }

  void add_revealed(Sprite floor) const {
    if (depth <= 0) place(floors, floor, ground);
    if (depth <= 0) add_holder();
    if (depth > 0 && depth <= 2 && art.cell != Cell::zero && is_number(art.cell))
      place(floors, faint_sprite(number_of(art.cell)), ground, faded(gfx::white, depth == 1 ? 0.5 : 0.22));
    if (art.progress >= 1) return;
    const Sprite sinking = art.progress < 0      ? Sprite::block
                           : art.progress < 0.25 ? Sprite::low_block
                                                 : Sprite::pressed_block;
    place(blocks, sinking, ground, faded(tint, 1.3 * (1 - art.progress)));
  }

  // What is finished is nobody's concern, and fades.
  void add_holder() const {
    const double strength = art.finished ? 0.3 : 1;
    if (is_lantern(art.cell)) {
      place(floors, Sprite::lantern, ground, faded(gfx::white, strength));
      const int holder = lantern_color(art.cell);
      place(floors, player_sprite(Sprite::lantern_light, holder), ground, faded(player_color(holder), strength));
    } else if (art.color && !art.finished) {
      place(floors, Sprite::holder_frame, ground, player_color(*art.color));
    }
  }

  void add_border(Sprite border, const Palette& palette) const {
    if (art.cell == Cell::covered) return place(blocks, border, top, faded(ink_color(), 0.2));
    if (is_number(art.cell)) place(floors, border, ground, faded(palette.block_top, 0.3));
  }

  void drop(Sprite sprite, gfx::Color color) const {
    if (art.progress < 0) return;
    const double height = 22 * (1 - art.progress) * (1 - art.progress) * zoom;
    place(blocks, sprite, {top.x, top.y - height}, faded(color, 0.4 + 2 * art.progress));
  }

  void place(std::vector<gfx::Vertex>& vertices, Sprite sprite, ScreenPoint at, gfx::Color color = gfx::white) const {
    atlas.place(vertices, static_cast<std::size_t>(sprite), at, color);
  }
};

}  // namespace

void BlockLayer::refresh(const BoardFrame& frame, TileRect kept, Damage& damage) {
  std::erase_if(batches_, [&](const auto& entry) { return !overlap(entry.second.square, kept); });
  for (auto& entry : batches_) update(entry.second, frame, damage);
}

void BlockLayer::draw(gfx::Surface& surface, const BoardFrame& frame, const Land& land, const Lens& lens,
                      ScreenRect area) {
  if (const SpriteStyle style{frame.palette, lens.zoom, lens.projection.top_down}; style != style_) {
    style_ = style;
    atlas_.reset(surface, static_cast<int>(460 * lens.zoom) + 64, false);
    for (std::size_t index = 0; const Canvas& sprite : paint_sprites(style, digits_)) atlas_.add(index++, sprite);
  }
  const BoardSize board = frame.replica.game().size();
  const Terrain terrain(frame.replica);
  const bool island = frame.palette.look == Look::island;
  const bool has_sectors = frame.replica.game().rules.traits().sectors;
  const ScreenRect reach = area.grown(tile_sprite_reach * lens.zoom + 2);
  floors_.clear();
  blocks_.clear();
  const Batch* batch = nullptr;
  back_to_front(intersection(lens.tiles_in(reach), board.rect()), lens.projection, [&](TilePos tile) {
    const ScreenPoint ground = lens.to_screen(centre_of(tile));
    if (!reach.contains(ground)) return;
    if (batch == nullptr || !batch->square.contains(tile)) batch = &batch_for(frame, tile);
    const TileArt& art = batch->tiles[batch->square.index(tile)];
    const int depth = island ? land.depth(tile) : 0;
    // The scenery shows the wilds that are out of reach, and settled flags and craters.
    if ((island && art.out_of_reach && !art.question_mark) ||
        (depth > 0 && art.cell > Cell::covered && !is_lantern(art.cell)))
      return;
    const bool wild = depth < 0 && art.cell == Cell::covered && !art.pressed;
    const TileSprites sprites{
        atlas_,
        floors_,
        blocks_,
        art,
        lens.zoom,
        ground,
        lens.to_screen(centre_of(tile), true),
        wild ? lit(mix(terrain.wild_color(frame.palette.scenery, centre_of(tile)), frame.palette.block_edge, 0.24),
                   block_tint(tile))
             : block_tint(tile),
        land.plot({tile.x / sector_side, tile.y / sector_side}).sector.color,
        depth};
    sprites.add();
    if (!has_sectors || island) return;
    for (const auto& [step, border] :
         {std::pair{GridPoint{-1, 0}, Sprite::left_border}, {{0, -1}, Sprite::right_border}}) {
      const TilePos behind = tile_at(centre_of(tile) + lens.projection.unturned(step));
      const bool crosses =
          behind.x / sector_side != tile.x / sector_side || behind.y / sector_side != tile.y / sector_side;
      if (crosses && board.contains(behind)) sprites.add_border(border, frame.palette);
    }
  });
  // All floors go first, so that shadows fall on them.
  surface.draw(floors_, {atlas_.texture()});
  surface.draw(blocks_, {atlas_.texture()});
}

const BlockLayer::Batch& BlockLayer::batch_for(const BoardFrame& frame, TilePos tile) {
  const TileRect square = tiles_of(squares_holding(rect_of(tile), world::batch_side), world::batch_side);
  const auto [entry, is_new] = batches_.try_emplace({square.x, square.y});
  if (is_new) {
    entry->second.square = intersection(square, frame.replica.game().size().rect());
    Damage unused;
    update(entry->second, frame, unused);
  }
  return entry->second;
}

void BlockLayer::update(Batch& batch, const BoardFrame& frame, Damage& damage) {
  const world::Replica& replica = frame.replica;
  const TileRect square = batch.square;
  const bool is_new = batch.tiles.empty();
  if (std::exchange(batch.checked, replica.revisions().tiles) == replica.revisions().tiles && !is_new) return;
  const world::Chunk* chunk = replica.chunk(chunk_of({square.x, square.y}));
  const world::Revision revision = chunk ? chunk->batch_revisions[world::batch_of({square.x, square.y})] : 0;
  VisibleArea cells = replica.area(square.grown(1));
  if (std::exchange(batch.revision, revision) == revision && cells == batch.cells) return;
  batch.cells = std::move(cells);

  const std::vector<world::TileLook> looks = replica.looks(square);
  const bool reach_is_limited = replica.game().rules.traits().reach;
  batch.tiles.resize(looks.size());
  for_each_tile(square, [&](TilePos tile) {
    const world::TileLook& look = looks[square.index(tile)];
    const TileArt art{
        look.cell,
        look.owner == nobody ? std::nullopt : std::optional(look.color),
        look.pressed,
        look.question_mark,
        look.cell != Cell::zero && world::is_finished_number(batch.cells, replica.game().size(), tile),
        reach_is_limited && look.cell == Cell::covered && !touches_number(batch.cells, tile),
        look.moves_at ? std::clamp(Seconds(frame.now - *look.moves_at) / world::tile_motion_time, -0.01, 1.0) : 1};
    if (std::exchange(batch.tiles[square.index(tile)], art) != art && !is_new) damage.push_back(rect_of(tile));
  });
}

}  // namespace isosweep::view
