#include "common/generator/deducer.hpp"

#include <algorithm>

namespace isosweep::solver {

void Deducer::Queue::make_room(std::size_t count) {
  if (tail_ + count <= slots_.size()) return;
  slots_.erase(slots_.begin(), slots_.begin() + static_cast<std::ptrdiff_t>(head_));
  tail_ -= head_;
  head_ = 0;
  slots_.resize(2 * tail_ + count + 512);
}

Deducer::Deducer(const MineLayout& layout, Logic logic)
    : grid_(layout), logic_(logic), covered_safe_(layout.size().tiles() - layout.mines()) {}

void Deducer::grant(TilePos tile) {
  decide(grid_.index(tile));
  record_.clear();
}

void Deducer::lock(TilePos tile) {
  if (!grid_.has(grid_.index(tile), TileGrid::locked)) grid_.toggle(grid_.index(tile), TileGrid::locked);
}

bool Deducer::deduce_until(int revealed) {
  // Pairs cost more and often become needless, so they wait; but not until their tiles have left the cache.
  constexpr std::size_t most_waiting_pairs = 1 << 16;
  constexpr std::size_t prefetch_distance = 16;
  while (revealed_ < revealed) {
    if (!singles_.empty() && pairs_.size() < most_waiting_pairs) {
      if (singles_.size() > prefetch_distance) grid_.prefetch(singles_.peek(prefetch_distance));
      try_single(singles_.pop());
    } else if (!pairs_.empty()) {
      try_pairs(pairs_.pop());
    } else {
      return false;
    }
  }
  return true;
}

void Deducer::try_single(Index number) {
  grid_.toggle(number, TileGrid::awaits_single);
  if (!grid_.has(number, TileGrid::revealed)) return;
  const unsigned kinds = grid_.covered_kinds(number);
  if (kinds == TileGrid::covered_safe || kinds == TileGrid::covered_mine) {
    decide_all(number, grid_.covered_neighbours(number));
    return;
  }
  const bool add = kinds != 0 && !grid_.has(number, TileGrid::awaits_pairs);
  pairs_.make_room(1);
  pairs_.push_if(add, number);
  grid_.toggle(number, add ? TileGrid::awaits_pairs : 0);
}

void Deducer::try_pairs(Index number) {
  grid_.toggle(number, TileGrid::awaits_pairs);
  if (!is_undecided_number(number)) return;
  if (logic_ == Logic::easy) {
    list_as_stuck(number);
    return;
  }
  const Surroundings around = grid_.surroundings(number);
  TileMask proven = 0;
  around.for_each_overlap([&](TileMask own, TileMask theirs) {
    const bool own_are_mines = ((own & around.covered_safe) | (theirs & around.covered_mines)) == 0;
    const bool own_are_safe = ((own & around.covered_mines) | (theirs & around.covered_safe)) == 0;
    proven |= own_are_mines || own_are_safe ? own | theirs : 0;
  });
  if (proven == 0) {
    list_as_stuck(number);
  } else {
    decide_all(number, proven);
    wake_around(number);
  }
}

void Deducer::decide_all(Index centre, TileMask tiles) {
  constexpr std::size_t longest_record = std::size_t{2} * tiles_remembered;
  if (record_.size() + 64 > longest_record) {
    const auto opens = [](Decision decision) { return decision.opens_deduction(); };
    record_.erase(record_.begin(), std::find_if(record_.begin() + longest_record / 2, record_.end(), opens));
  }
  bool first = true;
  for_each_bit(tiles, [&](int bit) {
    const Index tile = grid_.index(centre, bit);
    decide(tile);
    record_.emplace_back(tile, first);
    first = false;
  });
}

void Deducer::decide(Index tile) {
  const bool safe = grid_.has(tile, TileGrid::covered_safe);
  grid_.toggle(tile, safe ? TileGrid::covered_safe | TileGrid::revealed : TileGrid::covered_mine);
  revealed_ += static_cast<int>(safe);
  covered_safe_ -= static_cast<int>(safe);
  ++work_;
  wake_around(tile);
}

void Deducer::wake_around(Index tile) {
  singles_.make_room(9);
  for (const Index row : {tile - grid_.stride(), tile, tile + grid_.stride()}) {
    for (Index other = row - 1; other <= row + 1; ++other) {
      const bool asleep = grid_.bits(other, TileGrid::revealed | TileGrid::awaits_single) == TileGrid::revealed;
      singles_.push_if(asleep, other);
      grid_.toggle(other, static_cast<unsigned>(asleep) * TileGrid::awaits_single);
    }
  }
}

bool Deducer::is_undecided_number(Index tile) const {
  return grid_.has(tile, TileGrid::revealed) && grid_.covered_kinds(tile) != 0;
}

void Deducer::list_as_stuck(Index number) {
  if (grid_.has(number, TileGrid::listed_stuck)) return;
  grid_.toggle(number, TileGrid::listed_stuck);
  stuck_.push_back(number);
  if (stuck_.size() < stuck_limit_) return;
  std::erase_if(stuck_, [&](Index listed) {
    if (is_undecided_number(listed)) return false;
    grid_.toggle(listed, TileGrid::listed_stuck);
    return true;
  });
  stuck_limit_ = std::max(stuck_limit_, 2 * stuck_.size());
}

std::optional<Deducer::Index> Deducer::random_stuck_number(RandomStream& random) {
  while (!stuck_.empty()) {
    Index& listed = stuck_[random.below(static_cast<int>(stuck_.size()))];
    if (is_undecided_number(listed)) return listed;
    grid_.toggle(listed, TileGrid::listed_stuck);
    listed = stuck_.back();
    stuck_.pop_back();
  }
  return std::nullopt;
}

void Deducer::flip(Index tile) {
  covered_safe_ += grid_.has(tile, TileGrid::covered_safe) ? -1 : 1;
  grid_.toggle(tile, TileGrid::covered);
  wake_around(tile);
}

std::vector<Deducer::Index> Deducer::take_back(int tiles) {
  std::vector<Index> covered_again;
  while (!record_.empty()) {
    const Decision decision = record_.back();
    record_.pop_back();
    const Index tile = decision.tile();
    const bool safe = grid_.has(tile, TileGrid::revealed);
    grid_.toggle(tile, safe ? TileGrid::covered_safe | TileGrid::revealed : TileGrid::covered_mine);
    revealed_ -= static_cast<int>(safe);
    covered_safe_ += static_cast<int>(safe);
    wake_around(tile);
    covered_again.push_back(tile);
    if (decision.opens_deduction() && static_cast<int>(covered_again.size()) >= tiles) break;
  }
  return covered_again;
}

std::optional<Deducer::Wall> Deducer::newest_wall() const {
  const auto wall = std::find_if(record_.rbegin(), record_.rend(), [&](Decision decision) {
    return !grid_.has(decision.tile(), TileGrid::revealed) && grid_.covered_kinds(decision.tile()) != 0;
  });
  if (wall == record_.rend()) return std::nullopt;
  return Wall{wall->tile(), static_cast<int>(wall - record_.rbegin()) + 1};
}

}  // namespace isosweep::solver
