#include "client/view/map_layers.hpp"

namespace isosweep::view {
namespace {

// Gives the texture one texel for each place in `rect`.
template <typename ColorAt>
void fill_texture(gfx::Surface& surface, std::unique_ptr<gfx::Texture>& texture, TileRect rect, ColorAt color_at) {
  std::vector<gfx::Color> pixels(static_cast<std::size_t>(rect.area()));
  auto pixel = pixels.begin();
  for_each_tile(rect, [&](TilePos at) { *pixel++ = color_at(at); });
  const gfx::PixelSize size{rect.width, rect.height};
  if (!texture || texture->size() != size) texture = surface.make_texture(size);
  texture->write({0, 0, rect.width, rect.height}, pixels);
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

gfx::Color covered_color(const Palette& palette, TilePos square) {
  return mix(palette.block_top, palette.block_left, (square.x + square.y) % 2 == 0 ? 0.08 : 0.24);
}

std::array<gfx::Color, 10> progress_shades(const Palette& palette, TilePos square) {
  std::array<gfx::Color, 10> shades{covered_color(palette, square)};
  // The least progress has to show: on a huge board it is all there is for a long time.
  // So has the least that is left, so the last step is a large one too.
  for (int progress = 1; progress <= 8; ++progress)
    shades[progress] = mix(shades[0], palette.empty_floor, 0.3 + 0.3 * progress / 8);
  shades[9] = palette.empty_floor;
  return shades;
}

// All that is dealt with stays close to the colour of the ground, so that the eye finds what is covered. Once the
// game is over, the flags show who worked where.
gfx::Color flat_color(const world::Replica& replica, Cell cell, TilePos tile, const Palette& palette) {
  if (cell == Cell::covered) return covered_color(palette, tile);
  if (cell == Cell::zero) return palette.empty_floor;
  if (is_number(cell)) return mix(palette.empty_floor, palette.flagged_top, 0.3);
  if (cell == Cell::flagged)
    return mix(palette.empty_floor, player_color(replica.color_of(replica.owner(tile))),
               is_over(replica.game().phase) ? 0.85 : 0.25);
  return cell == Cell::missed_mine ? ink_color() : palette.danger;
}

}  // namespace

void FlatLayer::draw(gfx::Surface& surface, const world::Replica& replica, const Lens& lens, TileRect tiles,
                     const Palette& palette) {
  const BoardSize board = replica.game().size();
  const bool over = is_over(replica.game().phase);
  if (palette != palette_ || replica.revisions().board != board_ || over != over_) pictures_.clear();
  over_ = over;
  palette_ = palette;
  board_ = replica.revisions().board;
  std::erase_if(pictures_, [&](const auto& entry) { return !overlap(chunk_rect(board, entry.first), tiles); });

  for_each_chunk(tiles, [&](ChunkPos position) {
    const world::Chunk* chunk = replica.chunk(position);
    const world::Revision revision = chunk ? chunk->revision : 0;
    const TileRect rect = chunk_rect(board, position);
    const auto [entry, is_new] = pictures_.try_emplace(position);
    Picture& picture = entry->second;
    if (is_new || picture.revision != revision) {
      picture.revision = revision;
      fill_texture(surface, picture.texture, rect, [&](TilePos tile) {
        return flat_color(replica, chunk ? chunk->cells[tile] : Cell::covered, tile, palette);
      });
    }
    draw_on_tiles(surface, *picture.texture, lens, rect, 1);
  });
}

void OverviewLayer::draw(gfx::Surface& surface, const world::Replica& replica, const Lens& lens,
                         const proto::OverviewWindow& window, const Palette& palette) {
  const auto [scale, blocks] = window;
  if (blocks.empty()) return;
  if (palette != palette_ || replica.revisions().overview != revision_ || window != window_) {
    palette_ = palette;
    revision_ = replica.revisions().overview;
    window_ = window;
    const std::vector<std::uint8_t> progress = replica.overview(window);
    const std::array shades{progress_shades(palette, {0, 0}), progress_shades(palette, {1, 0})};
    fill_texture(surface, texture_, blocks, [&](TilePos block) {
      return shades[(block.x / 8 + block.y / 8) % 2][progress[window.blocks.index(block)]];
    });
  }
  const TileRect tiles{blocks.x * scale, blocks.y * scale, blocks.width * scale, blocks.height * scale};
  draw_on_tiles(surface, *texture_, lens, intersection(tiles, replica.game().size().rect()), scale);
}

}  // namespace isosweep::view
