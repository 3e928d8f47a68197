#include "core/modes/expedition/landings.hpp"

#include <cmath>

#include "common/game/sectors.hpp"
#include "common/generator/deducer.hpp"

namespace isosweep::core {
namespace {

constexpr int people_per_landing = 2;
constexpr int sectors_per_landing = 4;
constexpr int most_landings = 256;

constexpr int widest_landing_spacing = 48;
constexpr double golden_angle = 2.399963;
// The search runs on the room's thread.
constexpr int most_sectors_searched = 64;
constexpr int most_landings_tried = 16;
constexpr int trial_reach = 24;
constexpr int tiles_of_a_good_landing = 300;

// Plays a copy of the surroundings, and counts the tiles that logic opens.
int try_landing(const MineLayout& layout, TilePos landing) {
  const TileRect window = intersection(rect_of(landing).grown(trial_reach), layout.size().rect());
  MineLayout part({window.width, window.height});
  for_each_tile(window, [&](TilePos tile) { part.set({tile.x - window.x, tile.y - window.y}, layout.is_mine(tile)); });
  solver::Deducer deducer(part);
  deducer.grant({landing.x - window.x, landing.y - window.y});
  deducer.deduce_until(tiles_of_a_good_landing);
  return deducer.revealed();
}

// One for each opening, roughly: a 0 beside an earlier one would show the same tiles.
std::vector<TilePos> zeros_in(const MineLayout& layout, TileRect rect) {
  const auto is_zero = [&](TilePos tile) {
    return rect.contains(tile) && !layout.is_mine(tile) && layout.adjacent_mines(tile) == 0;
  };
  std::vector<TilePos> zeros;
  for_each_tile(rect, [&](TilePos tile) {
    const bool is_first = is_zero(tile) && !is_zero({tile.x - 1, tile.y}) && !is_zero({tile.x, tile.y - 1});
    if (is_first) zeros.push_back(tile);
  });
  return zeros;
}

}  // namespace

int landings_for(BoardSize size, int people) {
  const int room = std::clamp(game::sector_grid(size).tiles() / sectors_per_landing, 1, most_landings);
  return std::clamp((people + people_per_landing - 1) / people_per_landing, 1, room);
}

TilePos landing_in(const MineLayout& layout, TilePos sector) {
  const TileRect tiles = game::sector_rect(layout.size(), sector);
  const auto danger = [&](TilePos tile) { return std::pair(layout.is_mine(tile), layout.adjacent_mines(tile)); };
  TilePos best{tiles.x, tiles.y};
  for_each_tile(tiles, [&](TilePos tile) { best = danger(tile) < danger(best) ? tile : best; });
  int most_opened = 0;
  for (const TilePos zero : zeros_in(layout, tiles)) {
    if (const int opened = try_landing(layout, zero); opened > most_opened) {
      most_opened = opened;
      best = zero;
    }
    if (most_opened >= tiles_of_a_good_landing) break;
  }
  return best;
}

// The places lie on a sunflower's spiral, which keeps them evenly apart however many there are.
std::optional<TilePos> choose_landing(game::PublicView view, const MineLayout& layout) {
  const BoardSize size = layout.size();
  const TilePos origin = view.status().opening->tile;
  const int length = std::max(size.width, size.height);
  const int spacing = std::clamp(length / 3, sector_side, widest_landing_spacing);
  std::optional<TilePos> best;
  int most_opened = 0;
  int searched = 0;
  int tried = 0;
  for (int turn = 1; spacing * std::sqrt(turn) < length && searched < most_sectors_searched; ++turn) {
    const double radius = spacing * std::sqrt(turn);
    const TilePos place{
        std::clamp(origin.x + static_cast<int>(radius * std::cos(turn * golden_angle)), 0, size.width - 1),
        std::clamp(origin.y + static_cast<int>(radius * std::sin(turn * golden_angle)), 0, size.height - 1)};
    const game::SectorSummary sector = view.summary(game::sector_of(place));
    if (sector.cleared || sector.begun) continue;
    ++searched;
    for (const TilePos zero : zeros_in(layout, game::sector_rect(size, game::sector_of(place)))) {
      if (view.cell(zero) != Cell::covered) continue;
      if (const int opened = try_landing(layout, zero); opened > most_opened) {
        most_opened = opened;
        best = zero;
      }
      if (most_opened >= tiles_of_a_good_landing || ++tried == most_landings_tried) return best;
    }
  }
  return best;
}

}  // namespace isosweep::core
