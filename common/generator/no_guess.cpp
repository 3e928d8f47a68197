#include "common/generator/no_guess.hpp"

#include <cstdlib>

#include "common/generator/deducer.hpp"
#include "common/generator/repair.hpp"

namespace isosweep::solver {
namespace {

// Plays the board and repairs it where play is stuck. It is done when exactly as many tiles are revealed as must be
// safe: whatever is still covered then becomes a mine, which no deduction can depend on.
class GuessRemover {
 public:
  GuessRemover(Deducer deducer, int mines, RandomStream& random)
      : deducer_(std::move(deducer)),
        random_(random),
        tiles_(deducer_.grid().size().tiles()),
        safe_tiles_(tiles_ - mines) {}

  // A layout that needs no guess. On a large, dense board it may have too many mines.
  std::optional<MineLayout> run(std::int64_t spare_work, GenerationWatch& watch) && {
    constexpr int tiles_between_checks = 1 << 14;
    const std::int64_t most_work = spare_work + std::int64_t{12} * tiles_;
    std::int64_t next_check = tiles_between_checks;
    for (std::int64_t rounds = 0; deducer_.revealed() != safe_tiles_; ++rounds) {
      const bool going_on = deducer_.revealed() < safe_tiles_ &&
                            (deducer_.deduce_until(std::min(safe_tiles_, deducer_.revealed() + tiles_between_checks)) ||
                             repair_somewhere() || break_wall());
      if (!going_on && !redo_ending()) break;
      const std::int64_t work = deducer_.work() + rounds;
      if (work < next_check) continue;
      if (work > most_work || watch.interrupted()) return std::nullopt;
      watch.report(static_cast<int>(std::int64_t{99} * deducer_.revealed() / safe_tiles_));
      next_check = work + tiles_between_checks;
    }
    return deducer_.grid().unrevealed_as_mines();
  }

 private:
  // Repairs add and remove mines in turn, so none are pushed ahead of play to pile up where it ends.
  bool repair_somewhere() {
    // A hard board has locked tiles to keep clear of.
    const int places_to_compare = deducer_.logic() == Logic::hard ? 8 : 3;
    constexpr int wish_to_open = -8;
    const int shortage = deducer_.revealed() <= revealed_at_wall_ ? wish_to_open : mine_shortage_;
    std::optional<Repair> best;
    for (int place = 0; place < places_to_compare; ++place) {
      const auto number = deducer_.random_stuck_number(random_);
      if (!number) return false;
      const Repair repair = cheapest_repair(deducer_.grid(), *number, shortage, deducer_.logic(), random_);
      if (!best || repair.cost < best->cost) best = repair;
    }
    for_each_bit(best->flips, [&](int bit) { flip(deducer_.grid().index(best->number, bit)); });
    return true;
  }

  // No number touches a covered tile, so any safe tiles that are left are walled in by mines. Reaching them means
  // playing again from where the wall was built. If that is far back and they are few, they become mines instead;
  // what counts as few grows with the work spent.
  bool break_wall() {
    constexpr int cheap_work = 2048;
    if (deducer_.covered_safe() == 0) return false;
    const auto wall = deducer_.newest_wall();
    if (!wall) return false;
    const std::int64_t few = (tiles_ + deducer_.work()) / 128;
    if (deducer_.work() + wall->depth > cheap_work && deducer_.covered_safe() <= few) return false;
    revealed_at_wall_ = deducer_.revealed();
    deducer_.take_back(wall->depth);
    flip(wall->mine);
    return true;
  }

  // Play ended with too many or too few tiles revealed. Takes back its last part and makes up the difference there,
  // going further back each time. The part grows with the square of the difference, which keeps the change to its
  // density within ordinary noise. False if that is more than the deducer remembers.
  bool redo_ending() {
    const int excess = deducer_.revealed() - safe_tiles_;
    const std::int64_t part = std::int64_t{4} * excess * excess + 16 * (std::abs(excess) + ++endings_);
    if (excess < 0) {
      if (part > Deducer::tiles_remembered) return false;
      fill_walled_in_tiles();
    }
    std::vector<Deducer::Index> tiles = deducer_.take_back(static_cast<int>(part));
    stir(tiles);
    const unsigned kind = excess > 0 ? TileGrid::covered_safe : TileGrid::covered_mine;
    std::erase_if(
        tiles, [&](Deducer::Index tile) { return !deducer_.grid().has(tile, kind) || !deducer_.grid().is_free(tile); });
    for (int flips = std::abs(excess); flips > 0 && !tiles.empty(); --flips) {
      std::swap(tiles[random_.below(static_cast<int>(tiles.size()))], tiles.back());
      flip(tiles.back());
      tiles.pop_back();
    }
    revealed_at_wall_ = 0;
    return true;
  }

  void fill_walled_in_tiles() {
    for (Deducer::Index tile = 0; deducer_.covered_safe() > 0; ++tile) {
      if (deducer_.grid().has(tile, TileGrid::covered_safe)) flip(tile);
    }
  }

  // Keeps a small, crowded board from running into the same ending for ever.
  void stir(const std::vector<Deducer::Index>& tiles) {
    for (int swaps = std::min(endings_ - 1, static_cast<int>(tiles.size())); swaps > 0; --swaps) {
      const Deducer::Index a = tiles[random_.below(static_cast<int>(tiles.size()))];
      const Deducer::Index b = tiles[random_.below(static_cast<int>(tiles.size()))];
      if (deducer_.grid().bits(a, TileGrid::covered) == deducer_.grid().bits(b, TileGrid::covered)) continue;
      flip(a);
      flip(b);
    }
  }

  void flip(Deducer::Index tile) {
    mine_shortage_ += deducer_.grid().has(tile, TileGrid::covered_mine) ? 1 : -1;
    deducer_.flip(tile);
  }

  Deducer deducer_;
  RandomStream& random_;
  int tiles_;
  int safe_tiles_;
  int mine_shortage_ = 0;
  int revealed_at_wall_ = 0;  // until play is past this again, repairs must not rebuild the wall
  int endings_ = 0;
};

// On a board one or two tiles across, logic never gets past a mine, so they can only be in a block at each end.
MineLayout pack_mines_at_ends(BoardSize size, int mines, TileRect clearing, RandomStream& random) {
  const bool wide = size.width >= size.height;
  const int lines = mines / std::min(size.width, size.height);
  const int length = wide ? size.width : size.height;
  const int fewest_before = std::max(0, lines - (length - (wide ? clearing.right() : clearing.bottom())));
  const int most_before = std::min(lines, wide ? clearing.x : clearing.y);
  const int before = fewest_before + random.below(most_before - fewest_before + 1);
  MineLayout layout(size);
  for_each_tile(size.rect(), [&](TilePos tile) {
    const int line = wide ? tile.x : tile.y;
    layout.set(tile, line < before || line >= length - (lines - before));
  });
  return layout;
}

}  // namespace

std::optional<MineLayout> remove_guesses(MineLayout layout, TileRect clearing, Logic logic, RandomStream& random,
                                         GenerationWatch& watch) {
  constexpr int most_passes = 12;
  constexpr int spare_work = 1'000'000;
  const int mines = layout.mines();
  const BoardSize size = layout.size();
  if (mines + clearing.area() == size.tiles()) return layout;
  if (std::min(size.width, size.height) <= 2) return pack_mines_at_ends(size, mines, clearing, random);
  for (int pass = 0; pass < most_passes; ++pass) {
    Deducer deducer(layout, logic);
    for_each_tile(clearing, [&](TilePos tile) { deducer.grant(tile); });
    auto repaired = GuessRemover(std::move(deducer), mines, random).run(spare_work, watch);
    if (!repaired || repaired->mines() == mines) return repaired;
    // Taking the surplus from all over the board leaves no trace, and little for the next pass to repair.
    layout = std::move(*repaired);
    while (layout.mines() > mines) layout.set(random.tile_in(size.rect()), false);
  }
  return std::nullopt;
}

std::optional<MineLayout> remove_later_guesses(Deducer played, int mines, RandomStream& random,
                                               GenerationWatch& watch) {
  return GuessRemover(std::move(played), mines, random).run(0, watch);
}

}  // namespace isosweep::solver
