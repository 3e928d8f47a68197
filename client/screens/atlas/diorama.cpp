#include "client/screens/atlas/diorama.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "client/screens/game/board_look.hpp"
#include "client/view/paint/scatter.hpp"
#include "client/view/scenery/terrain.hpp"
#include "common/board/mine_layout.hpp"

namespace isosweep::screens {

void Diorama::reset(const proto::GameInfo& game) {
  replica_.apply(proto::Welcome{.game = game});
  const TileRect sectors = block_grid(game.size(), sector_side);
  if (sectors.area() > proto::most_sectors_sent_whole) return;
  proto::Update update;
  for (const Site& site : replica_.island().landscape.sites_in(sectors))
    update.sites.push_back({site.sector, site.kind, site.name});
  replica_.apply(update);
}

void Diorama::draw(gfx::Surface& surface, view::ScreenRect stage, double scale) {
  const view::ScreenRect window{0, 0, 1.0 * surface.size().width, 1.0 * surface.size().height};
  const view::ScreenPoint size = view::ScreenPoint{stage.width, stage.height} * scale;
  const view::ScreenPoint corner = stage.centre() - size * 0.5;
  viewpoint_.set_board(board());
  viewpoint_.resize(window, {corner.x, corner.y, std::max(size.x, 1.0), std::max(size.y, 1.0)});
  const view::Palette palette = palette_of(context_, view::Look::island);
  renderer_.on(surface, digits_from(context_.window.fonts()))
      .draw(surface, {replica_, viewpoint_, palette, {}, context_.window.document().rem()});
}

void stage_mid_play(Diorama& diorama, int landscape) {
  constexpr BoardSize size{40, 40};
  constexpr TilePos village{1, 1};
  diorama.reset(
      {.id = 1, .rules = {.size = size, .mode = Mode::expedition, .landscape = landscape}, .phase = Phase::playing});
  MineLayout layout(size);
  for_each_tile(size.rect(), [&](TilePos tile) { layout.set(tile, view::scatter(tile.x + landscape, tile.y) < 0.17); });
  const TileRect built = world::tiles_of_sector(size, village);
  const auto is_worked = [&](TilePos tile) {
    const view::GridPoint at = view::centre_of(tile);
    return built.grown(1).contains(tile) ||
           (at - view::GridPoint{27, 26}).length() < 7 + 13 * view::noise(at, 7, landscape % 1000);
  };
  const auto is_zero = [&](TilePos tile) { return !layout.is_mine(tile) && layout.adjacent_mines(tile) == 0; };

  proto::Update update{
      .tiles = {{size.rect(), ""}},
      .overview = {{sector_side, {rect_of(village), "9"}, std::string(1, proto::sector_symbol(0, true))}},
      .villages = {{village, {1, 2, 10}}}};
  for_each_tile(size.rect(), [&](TilePos tile) {
    bool open = is_worked(tile);
    for_each_neighbour(size, tile, [&](TilePos other) { open = open || (is_worked(other) && is_zero(other)); });
    const Cell cell = !open                  ? Cell::covered
                      : layout.is_mine(tile) ? Cell::flagged
                                             : number_cell(layout.adjacent_mines(tile));
    // A 0 at the edge would have opened its neighbours.
    update.tiles.front().cells += to_symbol(cell == Cell::zero && !is_worked(tile) ? number_cell(1) : cell);
    if (cell == Cell::flagged) update.owners.push_back({tile.x < 22 ? 1U : tile.y < 22 ? 2U : 10U, tile});
  });
  diorama.replica().apply(update);
}

void stage_time_lapse(Diorama& diorama, const proto::WonIsland& island, int from, int to) {
  const proto::TimeLapse& lapse = island.result.time_lapse.value();
  const BoardSize board = diorama.board();
  const TileRect blocks{0, 0, lapse.width, lapse.height};
  proto::Update update;
  for_each_tile(blocks, [&](TilePos block) {
    const std::size_t index = blocks.index(block);
    const TileRect tiles = intersection(view::tiles_of(rect_of(block), lapse.scale), board.rect());
    if (lapse.cleared_at[index] <= from || lapse.cleared_at[index] > to || tiles.empty()) return;
    for (const int scale : proto::overview_scales) {
      if (scale <= lapse.scale &&
          block_grid(board, scale).area() <= proto::max_overview_side * proto::max_overview_side)
        update.overview.push_back({scale, {view::squares_holding(tiles, scale), "9"}, lapse.sectors.substr(index, 1)});
    }
    if (std::max(board.width, board.height) <= proto::max_view_side) update.tiles.push_back({tiles, "0"});
    for (const auto& [sector, site] : diorama.replica().island().sites) {
      if (tiles.contains(world::middle_of_sector(board, sector)))
        update.sites.push_back({sector, site.kind, site.name, true});
    }
  });
  diorama.replica().apply(update);
}

}  // namespace isosweep::screens
