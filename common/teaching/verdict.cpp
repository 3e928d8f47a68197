#include "common/teaching/verdict.hpp"

#include <algorithm>
#include <array>

namespace isosweep::teaching {
namespace {

Judgement judge_within(game::PublicView view, TileRect window, std::span<const TilePos> tiles, Viewer viewer) {
  using solver::Certainty;
  const Chances chances = chances_in(position_for(view, window, viewer));
  double least = 1;
  bool any_safe = false;
  for (const solver::RatedTile& rated : chances.tiles) {
    least = std::min(least, rated.odds.mine_chance);
    any_safe = any_safe || rated.odds.certainty == Certainty::safe;
  }
  const Verdict uncertain = !chances.exact ? Verdict::unknown : any_safe ? Verdict::guess : Verdict::forced;
  Judgement worst{chances.tiles.empty() ? Verdict::unknown : Verdict::proved, tiles.front()};
  for (const auto& [tile, odds] : chances.tiles) {
    if (odds.certainty == Certainty::safe || std::find(tiles.begin(), tiles.end(), tile) == tiles.end()) continue;
    const Judgement own{odds.certainty == Certainty::mine ? Verdict::blunder : uncertain, tile,
                        odds.mine_chance - least};
    if (std::pair(own.verdict, own.extra_risk) > std::pair(worst.verdict, worst.extra_risk)) worst = own;
  }
  return worst;
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 5> names{"proved", "unknown", "forced", "guess", "blunder"};
  return names.at(static_cast<std::size_t>(verdict));
}

TileRect study_area(BoardSize size, TilePos tile) {
  constexpr int reach = 48;
  return size.tiles() <= max_tiles_with_replay ? size.rect() : intersection(rect_of(tile).grown(reach), size.rect());
}

solver::Position position_of(const Rules& rules, VisibleArea area) {
  return {rules.size, rules.mines, std::move(area), true, study_budget};
}

solver::Position position_for(game::PublicView view, TileRect window, Viewer viewer) {
  VisibleArea area = view.area(window, viewer.player);
  for_each_chunk(view.rules().traits().lanterns && viewer.layout != nullptr ? window : TileRect{}, [&](ChunkPos chunk) {
    const game::SharedTiles tiles = view.tiles(chunk);
    for (const auto& [owner, tile] : tiles->owners) {
      if (owner != viewer.player && window.contains(tile) && viewer.layout->is_mine(tile)) area[tile] = Cell::hit_mine;
    }
  });
  return position_of(view.rules(), std::move(area));
}

Chances chances_in(const solver::Position& position) {
  const solver::Puzzle puzzle = solver::read_puzzle(position);
  const auto odds = solver::compute_odds(puzzle, position.budget);
  return odds ? Chances{solver::rate_tiles(position, puzzle, *odds), odds->exact} : Chances{};
}

// Most moves are proved by the numbers close by, which costs the same on any board.
Judgement judge(game::PublicView view, std::span<const TilePos> tiles, Viewer viewer) {
  const BoardSize size = view.rules().size;
  const Judgement nearby =
      judge_within(view, intersection(rect_of(tiles.front()).grown(5), size.rect()), tiles, viewer);
  return nearby.verdict != Verdict::unknown ? nearby
                                            : judge_within(view, study_area(size, tiles.front()), tiles, viewer);
}

}  // namespace isosweep::teaching
