#include "common/teaching/pattern.hpp"

#include <algorithm>
#include <array>

#include "common/solver/puzzle.hpp"

namespace isosweep::teaching {
namespace {

TilePos offset(TilePos from, TilePos to) { return {to.x - from.x, to.y - from.y}; }

bool touches_hit_mine(const VisibleArea& area, TilePos tile) {
  bool found = false;
  for_each_tile(intersection(rect_of(tile).grown(1), area.rect()),
                [&](TilePos other) { found = found || area[other] == Cell::hit_mine; });
  return found;
}

// 1 or -1 for the two sides of a line through `from`, and 0 on it.
int side_of(TilePos from, TilePos along, TilePos tile) {
  const TilePos away = offset(from, tile);
  return along.x * away.y - along.y * away.x;
}

// Whether it is a plain number whose covered tiles are all on that side.
bool faces_wall(const VisibleArea& area, TilePos tile, TilePos along, int side) {
  if (!area.rect().contains(tile) || !is_number(area[tile]) || touches_hit_mine(area, tile)) return false;
  const std::vector<TilePos> covered = unknowns_around(area, tile);
  return !covered.empty() &&
         std::all_of(covered.begin(), covered.end(), [&](TilePos each) { return side_of(tile, along, each) == side; });
}

// Each run of three to five numbers along a wall that holds `first` and the next, read both ways.
void add_row_tags(Tags& tags, const VisibleArea& area, TilePos first, TilePos along, int side) {
  constexpr int longest = 5;
  for (int from = 2 - longest; from <= 0; ++from) {
    std::string run;
    for (int at = from; at < from + longest; ++at) {
      const TilePos tile{first.x + at * along.x, first.y + at * along.y};
      if (!faces_wall(area, tile, along, side)) break;
      run += run.empty() ? "" : "-";
      run += to_symbol(area[tile]);
      if (at >= 1 && at - from >= 2) tags.insert({"row " + run, "row " + std::string(run.rbegin(), run.rend())});
    }
  }
}

void add_pair_tags(Tags& tags, const VisibleArea& area, const std::vector<TilePos>& proof) {
  const TilePos a = proof[0];
  const TilePos b = proof[1];
  if (proof.size() > 2 || touches_hit_mine(area, a) || touches_hit_mine(area, b)) {
    tags.insert("reduced");
    return;
  }
  tags.insert(std::string{to_symbol(std::min(area[a], area[b])), '-', to_symbol(std::max(area[a], area[b]))});
  const TilePos along = offset(a, b);
  const std::vector<TilePos> shared = unknowns_shared(area, a, b);
  if (std::abs(along.x) + std::abs(along.y) != 1 || shared.empty()) return;
  const int side = side_of(a, along, shared.front());
  if (shared.size() == 2 && side_of(a, along, shared.back()) == -side) tags.insert("hole");
  add_row_tags(tags, area, a, along, side);
}

// Whether its covered tiles are the five that go round one of its corners.
bool is_corner(const VisibleArea& area, TilePos number) {
  const std::vector<TilePos> covered = unknowns_around(area, number);
  return covered.size() == 5 && std::any_of(covered.begin(), covered.end(), [&](TilePos corner) {
           const auto in_line = [corner](TilePos tile) { return tile.x == corner.x || tile.y == corner.y; };
           return !in_line(number) && std::all_of(covered.begin(), covered.end(), in_line);
         });
}

void add_combination_tags(Tags& tags, const VisibleArea& area, const solver::Hint& hint) {
  const std::vector<TilePos> numbers = numbers_argued_from(hint);
  if (hint.refutation.empty()) return;
  tags.insert("chain");
  if (numbers.size() == 3 &&
      std::any_of(numbers.begin(), numbers.end(), [&](TilePos each) { return is_corner(area, each); }))
    tags.insert("corner");
}

}  // namespace

std::string kind_tag(HintReason reason) {
  constexpr std::array kinds{"full", "all_mines", "pair", "several", "total", "guess"};
  return kinds.at(static_cast<std::size_t>(reason));
}

std::vector<TilePos> numbers_argued_from(const solver::Hint& hint) {
  std::vector<TilePos> numbers;
  for (const Consequence& step : hint.refutation) {
    if (std::find(numbers.begin(), numbers.end(), step.number) == numbers.end()) numbers.push_back(step.number);
  }
  if (!numbers.empty()) return numbers;
  numbers = hint.proof;
  if (hint.reason <= HintReason::overlap)
    numbers.resize(std::min<std::size_t>(numbers.size(), hint.reason == HintReason::overlap ? 2 : 1));
  return numbers;
}

Tags tags_of(const VisibleArea& area, const solver::Hint& hint) {
  Tags tags{kind_tag(hint.reason)};
  const auto is_read = [&](std::size_t index) {
    return area.rect().contains(hint.proof[index]) && is_number(area[hint.proof[index]]);
  };
  if (hint.reason == HintReason::overlap && hint.proof.size() >= 2 && is_read(0) && is_read(1))
    add_pair_tags(tags, area, hint.proof);
  if (hint.reason == HintReason::combination) add_combination_tags(tags, area, hint);
  return tags;
}

std::vector<TilePos> unknowns_around(const VisibleArea& area, TilePos tile) {
  return unknowns_shared(area, tile, tile);
}

std::vector<TilePos> unknowns_shared(const VisibleArea& area, TilePos a, TilePos b) {
  std::vector<TilePos> tiles;
  for_each_tile(intersection(intersection(rect_of(a).grown(1), rect_of(b).grown(1)), area.rect()), [&](TilePos tile) {
    if (solver::is_unknown(area[tile])) tiles.push_back(tile);
  });
  return tiles;
}

}  // namespace isosweep::teaching
