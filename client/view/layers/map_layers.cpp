#include "client/view/layers/map_layers.hpp"

#include <utility>

#include "client/view/scenery/terrain.hpp"
#include "client/world/tiles.hpp"

namespace isosweep::view {
namespace {

// Paints the places in `part` of a texture that has one texel for each place in `whole`.
template <typename ColorAt>
void paint_texels(gfx::Texture& texture, TileRect whole, TileRect part, ColorAt color_at) {
  std::vector<gfx::Color> pixels(static_cast<std::size_t>(part.area()));
  auto pixel = pixels.begin();
  for_each_tile(part, [&](TilePos at) { *pixel++ = color_at(at); });
  texture.write({part.x - whole.x, part.y - whole.y, part.width, part.height}, pixels);
}

// `square` is of the plain look's chequer.
gfx::Color covered_color(const Palette& palette, const Terrain& terrain, TilePos tile, TilePos square) {
  if (palette.look == Look::island) return terrain.wild_color(palette.scenery, centre_of(tile));
  return mix(palette.block_top, palette.block_left, (square.x + square.y) % 2 == 0 ? 0.08 : 0.24);
}

gfx::Color open_color(const Palette& palette) {
  return palette.look == Look::island ? palette.scenery.meadow : palette.empty_floor;
}

// The least progress has to show: on a huge board it is all there is for a long time.
// So has the least that is left, so the last step is a large one too.
double progress_shade(int progress) { return progress == 0 ? 0 : progress == 9 ? 1 : 0.3 + 0.3 * progress / 8; }

// All that is dealt with stays close to the colour of the ground, so that the eye finds what is covered. Once the
// game is over, the flags show who worked where.
gfx::Color worked_color(const world::Replica& replica, Cell cell, TilePos tile, const Palette& palette) {
  if (cell == Cell::zero) return open_color(palette);
  if (is_open(cell)) return mix(open_color(palette), palette.flagged_top, 0.3);
  const double strength = cell != Cell::flagged ? 1 : is_over(replica.game().phase) ? 0.85 : 0.25;
  return mix(open_color(palette), mark_color(replica, cell, tile, palette), strength);
}

// Only an expedition's sectors are anybody's.
gfx::Color cleared_color(const Palette& palette, const world::Sectors& sectors, world::Sector sector) {
  return sectors.everywhere().cleared ? palette.scenery.grass : territory_color(palette, sector);
}

}  // namespace

gfx::Color mark_color(const world::Replica& replica, Cell cell, TilePos tile, const Palette& palette) {
  if (cell == Cell::flagged) return player_color(replica.color_of(replica.owner(tile)));
  return cell == Cell::missed_mine ? ink_color() : palette.danger;
}

gfx::Color territory_color(const Palette& palette, world::Sector sector) {
  const gfx::Color ground = palette.look == Look::island ? palette.scenery.forest : palette.empty_floor;
  return mix(ground, player_color(sector.color), sector.perfect ? 0.92 : 0.78);
}

void draw_on_tiles(gfx::Surface& surface, gfx::Texture& texture, const Lens& lens, TileRect tiles, int scale) {
  // Texels stay sharp until they are small enough to shimmer.
  texture.set_smooth(scale * tile_height * lens.zoom < 1.5);
  const Quad corners = lens.outline(tiles, 0, true);
  const auto corner = [&](std::size_t index, double x, double y) {
    return gfx::Vertex{to_gfx(corners[index]), gfx::white, gfx::point_at(x / scale, y / scale)};
  };
  surface.draw(gfx::quad(corner(0, 0, 0), corner(1, tiles.width, 0), corner(2, tiles.width, tiles.height),
                         corner(3, 0, tiles.height)),
               {&texture, gfx::Blend::replace});
}

void FlatLayer::refresh(const world::Replica& replica, TileRect kept, const Palette& palette, Damage& damage) {
  const bool over = is_over(replica.game().phase);
  if (palette != palette_ || replica.revisions().board != board_ || over != over_) pictures_.clear();
  over_ = over;
  palette_ = palette;
  board_ = replica.revisions().board;
  std::erase_if(pictures_,
                [&](const auto& entry) { return !overlap(chunk_rect(replica.game().size(), entry.first), kept); });
  for (auto& [position, picture] : pictures_) update(picture, position, replica, damage);
}

void FlatLayer::draw(gfx::Surface& surface, const world::Replica& replica, const Lens& lens, TileRect tiles) {
  for_each_chunk(tiles, [&](ChunkPos position) {
    const TileRect rect = chunk_rect(replica.game().size(), position);
    Picture& picture = pictures_[position];
    if (!picture.texture) {
      picture.texture = surface.make_texture({rect.width, rect.height});
      Damage unused;
      update(picture, position, replica, unused);
    }
    draw_on_tiles(surface, *picture.texture, lens, rect, 1);
  });
}

void FlatLayer::update(Picture& picture, ChunkPos position, const world::Replica& replica, Damage& damage) const {
  static_assert(world::batch_side == sector_side);
  const world::Chunk* chunk = replica.chunk(position);
  const TileRect rect = chunk_rect(replica.game().size(), position);
  const world::Sectors sectors(replica.entities(), palette_.look == Look::island);
  const Terrain terrain(replica);
  for_each_tile(squares_holding(rect, sector_side), [&](TilePos square) {
    const TileRect tiles = intersection(tiles_of(rect_of(square), sector_side), rect);
    const std::size_t batch = world::batch_of({tiles.x, tiles.y});
    const world::Sector sector = sectors.at({tiles.x, tiles.y});
    const std::pair state(chunk ? chunk->batch_revisions[batch] : world::Revision{}, sector);
    if (std::exchange(picture.batches[batch], state) == state) return;
    damage.push_back(tiles.grown(1));
    paint_texels(*picture.texture, rect, tiles, [&](TilePos tile) {
      const Cell cell = chunk ? chunk->cells[tile] : Cell::covered;
      if (sector.cleared && cell != Cell::hit_mine) return cleared_color(palette_, sectors, sector);
      if (cell != Cell::covered) return worked_color(replica, cell, tile, palette_);
      const bool on_border = replica.game().rules.traits().sectors && (tile.x == tiles.x || tile.y == tiles.y);
      return mix(covered_color(palette_, terrain, tile, tile), ink_color(), on_border ? 0.05 : 0);
    });
  });
}

void OverviewLayer::refresh(gfx::Surface& surface, const world::Replica& replica, const proto::OverviewWindow& window,
                            const Palette& palette, Damage& damage) {
  const world::Sectors sectors(replica.entities(), palette.look == Look::island);
  const TileRect tiles = intersection(tiles_of(window.blocks, window.scale), replica.game().size().rect());
  Damage changed = world::overview_changes(replica.entities(), std::exchange(revision_, replica.revisions().overview));
  if (palette != palette_ || window != window_ || tiles != tiles_ || sectors.everywhere() != everywhere_ ||
      std::exchange(board_, replica.revisions().board) != replica.revisions().board) {
    damage.push_back(std::exchange(tiles_, tiles));
    palette_ = palette;
    window_ = window;
    everywhere_ = sectors.everywhere();
    texture_ = tiles.empty() ? nullptr : surface.make_texture({window.blocks.width, window.blocks.height});
    changed = {tiles};
  }
  for (const TileRect rect : changed) {
    const TileRect blocks = intersection(squares_holding(rect, window.scale), window.blocks);
    if (blocks.empty() || !texture_) continue;
    paint(replica, sectors, blocks);
    damage.push_back(tiles_of(blocks.grown(1), window.scale));
  }
}

void OverviewLayer::draw(gfx::Surface& surface, const Lens& lens) {
  if (texture_) draw_on_tiles(surface, *texture_, lens, tiles_, window_.scale);
}

void OverviewLayer::paint(const world::Replica& replica, const world::Sectors& sectors, TileRect blocks) {
  const int scale = window_.scale;
  const std::vector<std::uint8_t> progress = replica.overview({scale, blocks});
  const Terrain terrain(replica);
  paint_texels(*texture_, window_.blocks, blocks, [&](TilePos block) {
    const TilePos tile{block.x * scale, block.y * scale};
    const world::Sector sector = sectors.at(tile, scale);
    if (sector.cleared) return cleared_color(palette_, sectors, sector);
    return mix(covered_color(palette_, terrain, tile, {block.x / 8, block.y / 8}), open_color(palette_),
               progress_shade(progress[blocks.index(block)]));
  });
}

}  // namespace isosweep::view
