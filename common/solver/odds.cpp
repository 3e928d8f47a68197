#include "common/solver/odds.hpp"

#include <algorithm>

#include "common/solver/layout_graph.hpp"

namespace isosweep::solver {
namespace {

// Indexed by the number of mines above the fewest possible.
using Counts = std::vector<Count>;

struct CountedComponent {
  const Component* groups;
  LayoutGraph graph;
};

TileOdds odds_from(const Tally& tally) {
  if (tally.mine.is_zero()) return {0, Certainty::safe};
  if (tally.safe.is_zero()) return {1, Certainty::mine};
  return {tally.mine.share_of(tally.mine + tally.safe), Certainty::open};
}

void record_odds(const CountedComponent& component, const Counts& weights, Odds& odds) {
  const std::vector<Tally> tallies = component.graph.tally(*component.groups, weights);
  for (std::size_t group = 0; group < tallies.size(); ++group) {
    const TileOdds each = odds_from(tallies[group]);
    for (const int unknown : (*component.groups)[group].unknowns) odds.unknowns[unknown] = each;
  }
}

// For a component that is too large to count: each tile is as risky as its most demanding number says.
void estimate_from_numbers(const Component& component, const std::vector<Need>& needs, Odds& odds) {
  for (const Group& group : component) {
    double chance = 0;
    for (const int clue : group.clues) {
      chance = std::max(chance, static_cast<double>(needs[clue].mines) / needs[clue].tiles);
    }
    for (const int unknown : group.unknowns) odds.unknowns[unknown] = {chance, Certainty::open};
  }
}

// Without the total, components are independent, and each further mine costs what it would on an endless board.
void weigh_by_density(const std::vector<CountedComponent>& components, double density, Odds& odds) {
  odds.interior.mine_chance = std::clamp(density, 0.001, 0.999);
  const Count per_mine(odds.interior.mine_chance / (1 - odds.interior.mine_chance));
  for (const CountedComponent& component : components) {
    Counts weights(component.graph.layouts().size(), Count(1));
    for (std::size_t k = 1; k < weights.size(); ++k) weights[k] = weights[k - 1] * per_mine;
    record_odds(component, weights, odds);
  }
}

Count binomial(int tiles, int mines) {
  // Up to 8 factors below 2^27 each fit in one step of a Count.
  constexpr int batch = 8;
  const int factors = std::min(mines, tiles - mines);
  Count result(1);
  for (int first = 0; first < factors; first += batch) {
    double above = 1;
    double below = 1;
    for (int k = first; k < std::min(first + batch, factors); ++k) {
      above *= tiles - k;
      below *= k + 1;
    }
    result = result * Count(above / below);
  }
  return result;
}

// Entry k is the number of ways to put `mines - k` mines on the tiles.
Counts ways_to_place_rest(int tiles, int mines, std::size_t entries) {
  Counts ways(entries);
  Count current;
  for (std::size_t k = 0; k < entries; ++k) {
    const int rest = mines - static_cast<int>(k);
    if (rest < 0 || rest > tiles) continue;
    current = current.is_zero() ? binomial(tiles, rest) : current * Count((rest + 1.0) / (tiles - rest));
    ways[k] = current;
  }
  return ways;
}

Counts convolve(const Counts& a, std::span<const Count> b) {
  Counts result(a.size() + b.size() - 1);
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (std::size_t k = 0; k < b.size(); ++k) result[i + k] += a[i] * b[k];
  }
  return result;
}

std::int64_t cost_of_total(const std::vector<CountedComponent>& components) {
  std::int64_t cost = 0;
  std::int64_t entries = 1;
  for (const CountedComponent& component : components) {
    const auto width = static_cast<std::int64_t>(component.graph.layouts().size());
    cost += entries * width;
    entries += width - 1;
  }
  return cost;
}

// Ties the components and the interior together through the mines that they must share. False if they cannot.
bool weigh_by_total(const std::vector<CountedComponent>& components, int interior, int mines, Odds& odds) {
  std::vector<Counts> before{{Count(1)}};  // entry i: the layouts of the first i components together
  before.reserve(components.size() + 1);
  for (const CountedComponent& component : components) {
    before.push_back(convolve(before.back(), component.graph.layouts()));
    mines -= component.graph.fewest_mines();
  }

  Counts after = ways_to_place_rest(interior, mines, before.back().size());
  Tally interior_tally;
  for (std::size_t k = 0; k < after.size(); ++k) {
    if (after[k].is_zero()) continue;
    const Count layouts = before.back()[k] * after[k];
    const int inside = mines - static_cast<int>(k);
    odds.layouts += layouts;
    interior_tally.mine += layouts * Count(inside);
    interior_tally.safe += layouts * Count(interior - inside);
  }
  if (odds.layouts.is_zero()) return false;
  if (interior > 0) odds.interior = odds_from(interior_tally);

  for (std::size_t index = components.size(); index-- > 0;) {
    const std::span<const Count> own = components[index].graph.layouts();
    Counts weights(own.size());
    Counts from_here(before[index].size());
    for (std::size_t i = 0; i < from_here.size(); ++i) {
      for (std::size_t k = 0; k < own.size(); ++k) {
        weights[k] += before[index][i] * after[i + k];
        from_here[i] += own[k] * after[i + k];
      }
    }
    record_odds(components[index], weights, odds);
    after = std::move(from_here);
  }
  return true;
}

// Returns how many of the settled unknowns are mines.
int record_settled(const std::vector<Certainty>& settled, Odds& odds) {
  odds.unknowns.reserve(settled.size());
  for (const Certainty certainty : settled)
    odds.unknowns.push_back({certainty == Certainty::mine ? 1. : 0., certainty});
  return static_cast<int>(std::count(settled.begin(), settled.end(), Certainty::mine));
}

}  // namespace

std::optional<Odds> compute_odds(const Puzzle& puzzle, std::int64_t budget) {
  auto frontier = split_frontier(puzzle);
  if (!frontier) return std::nullopt;
  Odds odds;
  const int settled_mines = record_settled(frontier->settled, odds);

  // Small components come first, so that one huge component cannot starve them.
  std::stable_sort(frontier->components.begin(), frontier->components.end(),
                   [](const Component& a, const Component& b) { return a.size() < b.size(); });
  std::vector<CountedComponent> counted;
  counted.reserve(frontier->components.size());
  for (const Component& component : frontier->components) {
    if (auto graph = LayoutGraph::build(component, frontier->needs, budget)) {
      if (graph->layouts().empty()) return std::nullopt;
      counted.push_back({&component, std::move(*graph)});
    } else {
      estimate_from_numbers(component, frontier->needs, odds);
    }
  }

  odds.exact = puzzle.mines_left && counted.size() == frontier->components.size() && cost_of_total(counted) <= budget;
  if (!odds.exact) {
    weigh_by_density(counted, puzzle.density, odds);
  } else if (!weigh_by_total(counted, puzzle.interior, *puzzle.mines_left - settled_mines, odds)) {
    return std::nullopt;
  }
  return odds;
}

std::vector<RatedTile> rate_tiles(const Position& position, const Puzzle& puzzle, const Odds& odds) {
  std::vector<RatedTile> tiles;
  for (std::size_t unknown = 0; unknown < puzzle.unknowns.size(); ++unknown) {
    const TilePos tile = puzzle.unknowns[unknown];
    if (position.area.rect().contains(tile)) tiles.push_back({tile, odds.unknowns[unknown]});
  }
  for (const TilePos tile : interior_tiles(position, puzzle)) tiles.push_back({tile, odds.interior});
  return tiles;
}

}  // namespace isosweep::solver
