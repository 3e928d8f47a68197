#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/board/logic.hpp"
#include "common/generator/random_stream.hpp"
#include "common/generator/tile_grid.hpp"

namespace isosweep::solver {

// Plays a known layout by the two rules that players see at a glance:
//   one number:  its covered neighbours must be all safe, or all mines;
//   two numbers: their difference forces the tiles that only one touches to be mines, and the other's to be safe.
// Either rule decides every covered tile that its equation mentions. So no deduction depends on a tile that is still
// covered, and such tiles can be changed at any time without playing again from the start.
class Deducer {
 public:
  using Index = TileGrid::Index;

  // At least so many of the newest decisions can be taken back.
  static constexpr int tiles_remembered = 1 << 20;

  // For easy logic it reads single numbers alone.
  explicit Deducer(const MineLayout& layout, Logic logic = Logic::normal);

  [[nodiscard]] const TileGrid& grid() const { return grid_; }
  [[nodiscard]] Logic logic() const { return logic_; }
  [[nodiscard]] int revealed() const { return revealed_; }
  [[nodiscard]] int covered_safe() const { return covered_safe_; }
  // Tiles decided so far, counting again those that were taken back.
  [[nodiscard]] std::int64_t work() const { return work_; }

  // Reveals a covered tile, or marks it as a mine, on outside authority. Nothing before this can be taken back.
  void grant(TilePos tile);

  void lock(TilePos tile);

  // Deduces until it is stuck, which returns false, or until at least this many tiles are revealed.
  bool deduce_until(int revealed);

  // Once stuck: a number that still has covered neighbours, each as likely as any other.
  std::optional<Index> random_stuck_number(RandomStream& random);

  // Turns a covered mine into a safe tile, or the reverse.
  void flip(Index tile);

  // Takes back whole deductions, newest first, until this many tiles are covered again or the record ends. Returns
  // them.
  std::vector<Index> take_back(int tiles);

  // The newest mine on record that borders a covered tile, and how many tiles must be taken back to cover it again.
  struct Wall {
    Index mine;
    int depth;
  };
  [[nodiscard]] std::optional<Wall> newest_wall() const;

 private:
  // First in, first out keeps the list as short as the edge of the solved area.
  class Queue {
   public:
    [[nodiscard]] bool empty() const { return head_ == tail_; }
    [[nodiscard]] std::size_t size() const { return tail_ - head_; }
    Index pop() { return slots_[head_++]; }
    [[nodiscard]] Index peek(std::size_t ahead) const { return slots_[head_ + ahead]; }
    void make_room(std::size_t count);
    // Has no branch to mispredict. Needs room for one, even if the condition is false.
    void push_if(bool condition, Index tile) {
      slots_[tail_] = tile;
      tail_ += static_cast<std::size_t>(condition);
    }

   private:
    std::vector<Index> slots_;
    std::size_t head_ = 0;
    std::size_t tail_ = 0;
  };

  class Decision {
   public:
    Decision(Index tile, bool opens_deduction) : packed_(2 * tile + static_cast<int>(opens_deduction)) {}
    [[nodiscard]] Index tile() const { return packed_ / 2; }
    [[nodiscard]] bool opens_deduction() const { return packed_ % 2 != 0; }

   private:
    int packed_;
  };

  void try_single(Index number);
  void try_pairs(Index number);
  void decide_all(Index centre, TileMask tiles);
  void decide(Index tile);
  void wake_around(Index tile);
  void list_as_stuck(Index number);
  [[nodiscard]] bool is_undecided_number(Index tile) const;

  TileGrid grid_;
  Logic logic_;
  int revealed_ = 0;
  int covered_safe_;
  std::int64_t work_ = 0;
  Queue singles_;
  Queue pairs_;
  std::vector<Index> stuck_;  // also holds numbers that have been solved since
  std::size_t stuck_limit_ = 4096;
  std::vector<Decision> record_;  // the newest deductions
};

}  // namespace isosweep::solver
