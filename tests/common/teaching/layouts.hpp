#pragma once

#include <algorithm>
#include <bit>
#include <map>
#include <optional>

#include "common/board/visible_area.hpp"

namespace isosweep::testing {

// For each covered or flagged tile, of at most 20: how many of the layouts that fit the numbers put a mine on it.
struct Layouts {
  std::map<TilePos, int> mined;
  int count = 0;

  Layouts(const VisibleArea& area, std::optional<int> mines) {
    std::vector<TilePos> covered;
    int hit = 0;
    for_each_tile(area.rect(), [&](TilePos tile) {
      if (area[tile] == Cell::covered || area[tile] == Cell::flagged) covered.push_back(tile);
      hit += area[tile] == Cell::hit_mine ? 1 : 0;
    });
    std::vector<std::pair<unsigned, int>> needs;
    if (mines) needs.emplace_back(~0U, *mines - hit);
    for_each_tile(area.rect(), [&](TilePos tile) {
      if (!is_number(area[tile])) return;
      unsigned& mask = needs.emplace_back(0, number_of(area[tile])).first;
      const TileRect around = intersection(rect_of(tile).grown(1), area.rect());
      for (std::size_t bit = 0; bit < covered.size(); ++bit) mask |= around.contains(covered[bit]) ? 1U << bit : 0;
      for_each_tile(around, [&](TilePos other) { needs.back().second -= area[other] == Cell::hit_mine ? 1 : 0; });
    });
    std::vector<int> counts(covered.size());
    for (unsigned layout = 0; layout < 1U << covered.size(); ++layout) {
      if (!std::all_of(needs.begin(), needs.end(),
                       [layout](auto need) { return std::popcount(layout & need.first) == need.second; }))
        continue;
      ++count;
      for (std::size_t bit = 0; bit < covered.size(); ++bit) counts[bit] += static_cast<int>(layout >> bit & 1U);
    }
    for (std::size_t bit = 0; bit < covered.size(); ++bit) mined[covered[bit]] = counts[bit];
  }
};

}  // namespace isosweep::testing
