#include "tests/common/solver/samples.hpp"

#include <bit>
#include <stdexcept>

namespace isosweep::testing {
namespace {

std::vector<TilePos> tiles_where(const solver::Position& position, bool (*wanted)(Cell)) {
  std::vector<TilePos> tiles;
  for_each_tile(position.area.rect(), [&](TilePos tile) {
    if (wanted(position.area[tile])) tiles.push_back(tile);
  });
  return tiles;
}

bool hides_its_tile(Cell cell) { return cell == Cell::covered || cell == Cell::flagged; }

}  // namespace

int between(std::mt19937& random, int least, int most) {
  return least + static_cast<int>(random() % static_cast<unsigned>(most - least + 1));
}

MineLayout generated(BoardSize size, int mines, TilePos start, bool no_guess, std::uint64_t seed) {
  auto result = solver::generate({size, mines, start, no_guess, solver::seed_from_number(seed)}, {});
  if (const auto* failure = std::get_if<solver::GenerationFailure>(&result)) throw std::runtime_error(failure->message);
  return std::get<MineLayout>(std::move(result));
}

solver::Position position_from(const std::vector<std::string>& rows, int mines) {
  const VisibleArea area = VisibleArea::from_rows(rows);
  return {{area.rect().width, area.rect().height}, mines, area};
}

solver::Position random_position(std::mt19937& random) {
  constexpr std::size_t most_covered = 14;
  while (true) {
    const BoardSize size{between(random, 1, 7), between(random, 1, 5)};
    const int mine_percent = between(random, 5, 50);
    const int shown_percent = between(random, 10, 80);
    MineLayout layout(size);
    for_each_tile(size.rect(), [&](TilePos tile) { layout.set(tile, between(random, 1, 100) <= mine_percent); });
    solver::Position position{size, layout.mines(), VisibleArea(size.rect())};
    for_each_tile(size.rect(), [&](TilePos tile) {
      const bool mine = layout.is_mine(tile);
      if (between(random, 1, 100) <= (mine ? 10 : shown_percent)) {
        position.area[tile] = mine ? Cell::hit_mine : number_cell(layout.adjacent_mines(tile));
      } else if (between(random, 1, 100) <= (mine ? 60 : 20)) {
        position.area[tile] = Cell::flagged;
      }
    });
    if (tiles_where(position, hides_its_tile).size() <= most_covered) return position;
  }
}

std::map<TilePos, double> brute_force(const solver::Position& position, const std::vector<TilePos>& numbers,
                                      bool use_total) {
  const std::vector<TilePos> covered = tiles_where(position, hides_its_tile);
  const std::vector<TilePos> hit = tiles_where(position, [](Cell cell) { return cell == Cell::hit_mine; });
  std::vector<std::pair<unsigned, int>> sums;
  const auto add_sum = [&](TileRect rect, int mines) {
    unsigned subset = 0;
    for (std::size_t bit = 0; bit < covered.size(); ++bit) subset |= rect.contains(covered[bit]) ? 1U << bit : 0U;
    for (const TilePos tile : hit) mines -= rect.contains(tile) ? 1 : 0;
    sums.emplace_back(subset, mines);
  };
  if (use_total) add_sum(position.board.rect(), position.mines);
  for (const TilePos tile : numbers) add_sum(rect_of(tile).grown(1), number_of(position.area[tile]));

  std::vector<int> with_mine(covered.size());
  int layouts = 0;
  for (unsigned mines = 0; mines < 1U << covered.size(); ++mines) {
    const auto holds = [&](const auto& sum) { return std::popcount(mines & sum.first) == sum.second; };
    if (!std::all_of(sums.begin(), sums.end(), holds)) continue;
    ++layouts;
    for (std::size_t bit = 0; bit < covered.size(); ++bit) with_mine[bit] += static_cast<int>(mines >> bit & 1U);
  }
  std::map<TilePos, double> chances;
  for (std::size_t bit = 0; bit < covered.size(); ++bit) {
    chances[covered[bit]] = static_cast<double>(with_mine[bit]) / layouts;
  }
  return chances;
}

std::map<TilePos, double> brute_force(const solver::Position& position) {
  return brute_force(position, tiles_where(position, is_number), true);
}

std::string drawn(const solver::Position& position) {
  std::string text = std::to_string(position.mines) + " mines in";
  for (const std::string& row : position.area.rows()) text += "\n" + row;
  return text;
}

}  // namespace isosweep::testing
